paths:
  collection:
    get:
      operationId: listApplicationSubscriptions
      tags: [application-subscriptions]
      summary: List application subscriptions
      description: Returns your applications' subscriptions, each with its resources and monthly price.
      parameters:
        - $ref: ../shared/parameters.yaml#/components/parameters/PageNumber
        - $ref: ../shared/parameters.yaml#/components/parameters/PageSize
      responses:
        '200':
          description: A page of application subscriptions.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ApplicationSubscriptionPage'
              example:
                count: 1
                next: null
                previous: null
                results:
                  - &applicationSubscription
                    uuid: b48b13e7-3a6a-42a8-adc5-4425dd24d9ff
                    plan: 5fc25157-650d-4cb2-8f02-216d904584df
                    start: '2025-01-14T10:02:11Z'
                    end: null
                    monthly_price: '49.00'
                    ram: 512
                    disk: 5
                    transfer: 50
                    web_instances: 1
                    region: 960db2ed-8220-4a97-86b9-7775a4269378
                    application: 3676d55f-8449-4cbe-adfc-614c1b1b62fc
                    billable_service_subscriptions: []
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

    post:
      operationId: createApplicationSubscription
      tags: [application-subscriptions]
      summary: Create an application subscription
      description: >-
        Subscribes an application to a plan. Choose `ram` and `web_instances` from the amounts that the
        plan offers. It takes effect at the next deployment.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ApplicationSubscriptionRequest'
            example:
              plan: 5fc25157-650d-4cb2-8f02-216d904584df
              ram: 512
              disk: 5
              transfer: 50
              web_instances: 1
              region: 960db2ed-8220-4a97-86b9-7775a4269378
              application: 3676d55f-8449-4cbe-adfc-614c1b1b62fc
              billable_service_subscriptions: []
      responses:
        '201':
          description: The new subscription.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ApplicationSubscription'
              example: *applicationSubscription
        '400':
          $ref: ../shared/responses.yaml#/components/responses/InvalidRequest
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  item:
    parameters:
      - $ref: '#/components/parameters/SubscriptionUuid'

    get:
      operationId: getApplicationSubscription
      tags: [application-subscriptions]
      summary: Get an application subscription
      description: Returns a subscription's plan, resources, dates and price.
      responses:
        '200':
          description: The subscription.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ApplicationSubscription'
              example: *applicationSubscription
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

    delete:
      operationId: cancelApplicationSubscription
      tags: [application-subscriptions]
      summary: Cancel an application subscription
      description: >-
        Ends a subscription, which interrupts the application's service. Do this before transferring an
        application to another organisation.
      responses:
        '204':
          description: The subscription was cancelled.
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

components:
  parameters:
    SubscriptionUuid:
      name: uuid
      in: path
      required: true
      description: The UUID of the subscription.
      schema:
        type: string
        format: uuid
      example: b48b13e7-3a6a-42a8-adc5-4425dd24d9ff

  schemas:
    ApplicationSubscription:
      type: object
      description: An application's subscription to a plan.
      properties:
        uuid:
          type: string
          format: uuid
          description: The subscription's identifier.
          readOnly: true
        plan:
          type: string
          format: uuid
          description: The plan.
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
        ram:
          type: integer
          minimum: 0
          maximum: 2147483647
          description: The RAM, from the plan's choices.
        disk:
          type: integer
          minimum: 0
          maximum: 2147483647
          description: The storage allowance. [†](/api/billing/#unknown-details "Details unknown")
        transfer:
          type: integer
          minimum: 0
          maximum: 2147483647
          description: The data transfer allowance. [†](/api/billing/#unknown-details "Details unknown")
        web_instances:
          type: integer
          minimum: 0
          maximum: 2147483647
          description: The number of web instances, from the plan's choices.
        region:
          type: string
          format: uuid
          description: The region.
        application:
          type: string
          format: uuid
          description: The application.
        billable_service_subscriptions:
          type: array
          items: {}
          description: The billable services that go with it. [†](/api/billing/#unknown-details "Details unknown")

    ApplicationSubscriptionPage:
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
                $ref: '#/components/schemas/ApplicationSubscription'

    ApplicationSubscriptionRequest:
      description: A subscription as it is sent whole, with the fields that cannot be left out.
      allOf:
        - $ref: '#/components/schemas/ApplicationSubscription'
      required: [plan, application]
