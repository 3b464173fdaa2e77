paths:
  collection:
    get:
      operationId: listOrganisationSubscriptions
      tags: [organisation-subscriptions]
      summary: List organisation subscriptions
      description: Returns the subscriptions of the organisations that you belong to.
      parameters:
        - $ref: ../shared/parameters.yaml#/components/parameters/PageNumber
        - $ref: ../shared/parameters.yaml#/components/parameters/PageSize
      responses:
        '200':
          description: A page of organisation subscriptions.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OrganisationSubscriptionPage'
              example:
                count: 1
                next: null
                previous: null
                results:
                  - &organisationSubscription
                    uuid: 6eebac4d-14dd-44c8-95bf-a618c9e711d7
                    organisation: 3dda443a-e069-45b8-8a7c-2859c519e664
                    plan: 8e2ebf9e-c67f-40db-9ace-27f595865b56
                    created: '2025-01-14T09:30:00Z'
                    start: '2025-01-14T09:30:00Z'
                    end: null
                    monthly_price: '0.00'
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  item:
    parameters:
      - $ref: '#/components/parameters/OrganisationSubscriptionUuid'

    get:
      operationId: getOrganisationSubscription
      tags: [organisation-subscriptions]
      summary: Get an organisation subscription
      description: Returns the plan, dates and monthly price of one organisation's subscription.
      responses:
        '200':
          description: The organisation subscription.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OrganisationSubscription'
              example: *organisationSubscription
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

components:
  parameters:
    OrganisationSubscriptionUuid:
      name: uuid
      in: path
      required: true
      description: The UUID of the organisation subscription.
      schema:
        type: string
        format: uuid
      example: 6eebac4d-14dd-44c8-95bf-a618c9e711d7

  schemas:
    OrganisationSubscription:
      type: object
      description: An organisation's subscription to a plan.
      properties:
        uuid:
          type: string
          format: uuid
          description: The organisation subscription's identifier.
          readOnly: true
        organisation:
          type: string
          format: uuid
          description: The organisation.
          readOnly: true
        plan:
          type: string
          format: uuid
          description: The plan.
          readOnly: true
        created:
          type: string
          format: date-time
          description: When it was created.
          readOnly: true
        start:
          type: [string, 'null']
          format: date-time
          description: When it began.
          readOnly: true
        end:
          type: [string, 'null']
          format: date-time
          description: When it ends, if an end is set.
          readOnly: true
        monthly_price:
          type: string
          format: decimal
          description: What it costs each month.
          readOnly: true

    OrganisationSubscriptionPage:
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
                $ref: '#/components/schemas/OrganisationSubscription'
