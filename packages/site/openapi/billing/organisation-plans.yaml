paths:
  collection:
    get:
      operationId: listOrganisationPlans
      tags: [organisation-plans]
      summary: List organisation plans
      description: Returns the plans that an organisation can be on, with their prices.
      parameters:
        - $ref: ../shared/parameters.yaml#/components/parameters/PageNumber
        - $ref: ../shared/parameters.yaml#/components/parameters/PageSize
      responses:
        '200':
          description: A page of organisation plans.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OrganisationPlanPage'
              example:
                count: 1
                next: null
                previous: null
                results:
                  - uuid: 8e2ebf9e-c67f-40db-9ace-27f595865b56
                    identifier: team
                    name: Team plan
                    short_name: Team
                    price: '0.00'
                    default: true
                    order: 10
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  item:
    parameters:
      - $ref: '#/components/parameters/OrganisationPlanUuid'

    get:
      operationId: getOrganisationPlan
      tags: [organisation-plans]
      summary: Get an organisation plan
      description: >-
        Returns a plan with what lists leave out: its package of features, and whether it can be changed.
      responses:
        '200':
          description: The organisation plan.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OrganisationPlanDetail'
              example:
                uuid: 8e2ebf9e-c67f-40db-9ace-27f595865b56
                identifier: team
                name: Team plan
                short_name: Team
                price: '0.00'
                default: true
                order: 10
                can_change_plan: true
                package: efe90a8e-604a-4c84-8e88-d03a67f6b7d8
                public: true
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

components:
  parameters:
    OrganisationPlanUuid:
      name: uuid
      in: path
      required: true
      description: The UUID of the organisation plan.
      schema:
        type: string
        format: uuid
      example: 8e2ebf9e-c67f-40db-9ace-27f595865b56

  schemas:
    OrganisationPlan:
      type: object
      description: A plan for organisations, as lists show it.
      properties:
        uuid:
          type: string
          format: uuid
          description: The organisation plan's identifier.
          readOnly: true
        identifier:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
          minLength: 1
          maxLength: 255
          description: A stable name for it.
          readOnly: true
        name:
          type: string
          maxLength: 255
          description: Its name.
          readOnly: true
        short_name:
          type: string
          description: Its short name.
          readOnly: true
        price:
          type: string
          format: decimal
          description: The monthly price.
          readOnly: true
        default:
          type: boolean
          description: Whether it is the default choice.
          readOnly: true
        order:
          type: integer
          minimum: 0
          maximum: 32767
          description: Its place among the plans.
          readOnly: true

    OrganisationPlanDetail:
      description: A plan for organisations, as it is returned on its own.
      allOf:
        - $ref: '#/components/schemas/OrganisationPlan'
        - type: object
          properties:
            can_change_plan:
              type: boolean
              description: Whether an organisation can move to another plan.
              readOnly: true
            package:
              description: The package of features that it includes. [†](/api/billing/#unknown-details "Details unknown")
              readOnly: true
            public:
              type: boolean
              description: Whether it is offered to everybody.
              readOnly: true

    OrganisationPlanPage:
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
                $ref: '#/components/schemas/OrganisationPlan'
