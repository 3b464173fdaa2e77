paths:
  collection:
    get:
      operationId: listPlanGroups
      tags: [application-plan-groups]
      summary: List plan groups
      description: Returns the families of plans. A group's UUID is the `plan_group` of a new application.
      parameters:
        - $ref: ../shared/parameters.yaml#/components/parameters/PageNumber
        - $ref: ../shared/parameters.yaml#/components/parameters/PageSize
      responses:
        '200':
          description: A page of plan groups.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ApplicationPlanGroupPage'
              example:
                count: 1
                next: null
                previous: null
                results:
                  - &applicationPlanGroup
                    uuid: 5cff0777-07bc-43a7-9284-ee136f4f37f9
                    name: Business
                    short_description_html: <p>For applications in production.</p>
                    identifier: business
                    marketing_identifier: business
                    public: true
                    default: true
                    can_change_group: true
                    order: 10
                    regions:
                      - 960db2ed-8220-4a97-86b9-7775a4269378
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  item:
    parameters:
      - $ref: '#/components/parameters/PlanGroupUuid'

    get:
      operationId: getPlanGroup
      tags: [application-plan-groups]
      summary: Get a plan group
      description: Returns a group, with the regions in which it is offered.
      responses:
        '200':
          description: The plan group.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ApplicationPlanGroup'
              example: *applicationPlanGroup
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

components:
  parameters:
    PlanGroupUuid:
      name: uuid
      in: path
      required: true
      description: The UUID of the plan group.
      schema:
        type: string
        format: uuid
      example: 5cff0777-07bc-43a7-9284-ee136f4f37f9

  schemas:
    ApplicationPlanGroup:
      type: object
      description: A family of application plans.
      properties:
        uuid:
          type: string
          format: uuid
          description: The plan group's identifier.
          readOnly: true
        name:
          type: string
          maxLength: 255
          description: Its name.
          readOnly: true
        short_description_html:
          type: string
          description: What it is for, as HTML.
          readOnly: true
        icon:
          description: Its icon. [†](/api/billing/#unknown-details "Details unknown")
          readOnly: true
        identifier:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
          minLength: 1
          maxLength: 255
          description: A stable name for it.
          readOnly: true
        marketing_identifier:
          type: string
          description: The name by which marketing pages refer to it.
          readOnly: true
        public:
          type: boolean
          description: Whether it is offered to everybody.
          readOnly: true
        default:
          type: boolean
          description: Whether it is the default choice.
          readOnly: true
        can_change_group:
          type: boolean
          description: Whether an application can move to another group.
          readOnly: true
        order:
          type: integer
          minimum: 0
          maximum: 32767
          description: Its place among the groups.
          readOnly: true
        regions:
          type: array
          items:
            type: string
            format: uuid
          description: The regions in which it is offered.
          readOnly: true

    ApplicationPlanGroupPage:
      description: One page of results.
      allOf:
        - $ref: ../shared/schemas.yaml#/components/schemas/Page
        - type: object
          required: [results]
          properties:
            results:
              type: array
              description: The items on this page.
              items:
                $ref: '#/components/schemas/ApplicationPlanGroup'
