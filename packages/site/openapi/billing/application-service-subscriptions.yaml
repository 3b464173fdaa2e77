paths:
  collection:
    get:
      operationId: listServiceSubscriptions
      tags: [application-service-subscriptions]
      summary: List service subscriptions
      description: Returns the services that are billed monthly to your applications.
      parameters:
        - $ref: ../shared/parameters.yaml#/components/parameters/PageNumber
        - $ref: ../shared/parameters.yaml#/components/parameters/PageSize
      responses:
        '200':
          description: A page of service subscriptions.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ApplicationServiceSubscriptionPage'
              example:
                count: 1
                next: null
                previous: null
                results:
                  - &applicationServiceSubscription
                    uuid: d4b0c0d6-7966-4e75-a350-adfd35ae000b
                    title: Extended support
                    monthly_price: '25.00'
                    application: 3676d55f-8449-4cbe-adfc-614c1b1b62fc
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  item:
    parameters:
      - $ref: '#/components/parameters/ServiceSubscriptionUuid'

    get:
      operationId: getServiceSubscription
      tags: [application-service-subscriptions]
      summary: Get a service subscription
      description: Returns one service's title and price, and the application that pays for it.
      responses:
        '200':
          description: The service subscription.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ApplicationServiceSubscription'
              example: *applicationServiceSubscription
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

components:
  parameters:
    ServiceSubscriptionUuid:
      name: uuid
      in: path
      required: true
      description: The UUID of the service subscription.
      schema:
        type: string
        format: uuid
      example: d4b0c0d6-7966-4e75-a350-adfd35ae000b

  schemas:
    ApplicationServiceSubscription:
      type: object
      description: A monthly service billed to an application.
      properties:
        uuid:
          type: string
          format: uuid
          description: The service subscription's identifier.
          readOnly: true
        title:
          type: string
          description: What the service is.
          readOnly: true
        monthly_price:
          type: string
          format: decimal
          description: What it costs each month.
          readOnly: true
        application:
          type: string
          format: uuid
          description: The application billed.
          readOnly: true
        info:
          description: Further information about it. [†](/api/billing/#unknown-details "Details unknown")
          readOnly: true

    ApplicationServiceSubscriptionPage:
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
                $ref: '#/components/schemas/ApplicationServiceSubscription'
