paths:
  collection:
    get:
      operationId: listBillableServiceSubscriptions
      tags: [application-billable-service-subscriptions]
      summary: List billable service subscriptions
      description: Returns the extras that your applications have ordered, with their usage and price.
      parameters:
        - $ref: ../shared/parameters.yaml#/components/parameters/PageNumber
        - $ref: ../shared/parameters.yaml#/components/parameters/PageSize
      responses:
        '200':
          description: A page of billable service subscriptions.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BillableServiceSubscriptionPage'
              example:
                count: 1
                next: null
                previous: null
                results:
                  - &billableServiceSubscription
                    uuid: 86b1395b-6b55-416a-af9a-3e10d0ffc6e3
                    application: 3676d55f-8449-4cbe-adfc-614c1b1b62fc
                    plan: dd8f056b-54e8-4343-87e3-0d4c6e65e12e
                    quantity: 1
                    region: 960db2ed-8220-4a97-86b9-7775a4269378
                    start: '2025-03-04T09:00:00Z'
                    end: null
                    monthly_price: '15.00'
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

    post:
      operationId: subscribeToBillableService
      tags: [application-billable-service-subscriptions]
      summary: Subscribe to a billable service
      description: >-
        Orders a quantity of an extra for an application. Keep it between the plan's `quantity_min` and
        `quantity_max`. It takes effect at the next deployment.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BillableServiceSubscriptionRequest'
            example:
              application: 3676d55f-8449-4cbe-adfc-614c1b1b62fc
              plan: dd8f056b-54e8-4343-87e3-0d4c6e65e12e
              quantity: 1
              region: 960db2ed-8220-4a97-86b9-7775a4269378
      responses:
        '201':
          description: The new billable service subscription.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BillableServiceSubscription'
              example: *billableServiceSubscription
        '400':
          $ref: ../shared/responses.yaml#/components/responses/InvalidRequest
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  item:
    parameters:
      - $ref: '#/components/parameters/BillableServiceSubscriptionUuid'

    get:
      operationId: getBillableServiceSubscription
      tags: [application-billable-service-subscriptions]
      summary: Get a billable service subscription
      description: Returns one order, so that you can compare its usage with its quantity.
      responses:
        '200':
          description: The billable service subscription.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BillableServiceSubscription'
              example: *billableServiceSubscription
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

components:
  parameters:
    BillableServiceSubscriptionUuid:
      name: uuid
      in: path
      required: true
      description: The UUID of the billable service subscription.
      schema:
        type: string
        format: uuid
      example: 86b1395b-6b55-416a-af9a-3e10d0ffc6e3

  schemas:
    BillableServiceSubscription:
      type: object
      description: An application's order of a billable service.
      properties:
        uuid:
          type: string
          format: uuid
          description: The billable service subscription's identifier.
          readOnly: true
        application:
          type: string
          format: uuid
          description: The application.
        plan:
          type: string
          format: uuid
          description: The billable service plan.
        quantity:
          type: integer
          minimum: 0
          maximum: 2147483647
          description: How many units are ordered.
        region:
          type: [string, 'null']
          format: uuid
          description: The region, if the order is tied to one.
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
        usage:
          description: How much of it is in use. [†](/api/billing/#unknown-details "Details unknown")
          readOnly: true

    BillableServiceSubscriptionPage:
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
                $ref: '#/components/schemas/BillableServiceSubscription'

    BillableServiceSubscriptionRequest:
      description: >-
        A billable service subscription as it is sent whole, with the fields that cannot be left out.
      allOf:
        - $ref: '#/components/schemas/BillableServiceSubscription'
      required: [application, plan]
