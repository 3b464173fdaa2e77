paths:
  collection:
    get:
      operationId: listApplicationPlans
      tags: [application-plans]
      summary: List application plans
      description: Returns the plans that you can see. Some are visible only to named organisations.
      parameters:
        - $ref: ../shared/parameters.yaml#/components/parameters/PageNumber
        - $ref: ../shared/parameters.yaml#/components/parameters/PageSize
      responses:
        '200':
          description: A page of application plans.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ApplicationPlanPage'
              example:
                count: 1
                next: null
                previous: null
                results:
                  - &applicationPlan
                    uuid: 5fc25157-650d-4cb2-8f02-216d904584df
                    name: Business Standard
                    short_name: Standard
                    identifier: business-standard
                    public: true
                    group: 5cff0777-07bc-43a7-9284-ee136f4f37f9
                    active: true
                    visible_to_orgs: []
                    is_customisable: true
                    ram:
                      choices:
                        - 512
                        - 1024
                        - 2048
                      default: 512
                    web_instances:
                      choices:
                        - 1
                        - 2
                        - 4
                      default: 1
                    marketing_instance_text: Up to four web instances
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  item:
    parameters:
      - $ref: '#/components/parameters/ApplicationPlanUuid'

    get:
      operationId: getApplicationPlan
      tags: [application-plans]
      summary: Get an application plan
      description: >-
        Returns a plan, with the amounts of `ram` and `web_instances` that a subscription to it can choose.
      responses:
        '200':
          description: The application plan.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ApplicationPlan'
              example: *applicationPlan
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

components:
  parameters:
    ApplicationPlanUuid:
      name: uuid
      in: path
      required: true
      description: The UUID of the application plan.
      schema:
        type: string
        format: uuid
      example: 5fc25157-650d-4cb2-8f02-216d904584df

  schemas:
    PlanChoices:
      type: object
      description: The amounts of a resource that a plan allows.
      properties:
        choices:
          type: array
          items:
            type: integer
          description: The amounts to choose from.
        default:
          type: [integer, 'null']
          description: The amount that applies unless you choose.

    ApplicationPlan:
      type: object
      description: A plan to which an application can subscribe.
      properties:
        uuid:
          type: string
          format: uuid
          description: The application plan's identifier.
          readOnly: true
        name:
          type: string
          maxLength: 255
          description: Its name.
          readOnly: true
        short_name:
          type: string
          description: Its name within its group.
          readOnly: true
        identifier:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
          minLength: 1
          maxLength: 255
          description: A stable name for it.
          readOnly: true
        public:
          type: boolean
          description: Whether it is offered to everybody.
          readOnly: true
        group:
          type: string
          format: uuid
          description: The group that it belongs to.
          readOnly: true
        active:
          type: boolean
          description: Whether it is active.
          readOnly: true
        visible_to_orgs:
          type: array
          items:
            type: string
            format: uuid
          description: The organisations that can see it, if it is restricted.
          readOnly: true
        is_customisable:
          type: boolean
          description: Whether its resources can be adjusted.
          readOnly: true
        services:
          description: The services that it offers. [†](/api/billing/#unknown-details "Details unknown")
          readOnly: true
        ram:
          $ref: '#/components/schemas/PlanChoices'
          description: The amounts of RAM on offer.
          readOnly: true
        web_instances:
          $ref: '#/components/schemas/PlanChoices'
          description: The numbers of web instances on offer.
          readOnly: true
        overrides:
          description: The settings that it overrides. [†](/api/billing/#unknown-details "Details unknown")
          readOnly: true
        marketing_instance_text:
          type: string
          description: How marketing pages describe its instances.
          readOnly: true

    ApplicationPlanPage:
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
                $ref: '#/components/schemas/ApplicationPlan'
