paths:
  collection:
    get:
      operationId: listBillableServicePrices
      tags: [application-billable-service-plan-prices]
      summary: List billable service prices
      description: Returns the regional prices that take the place of billable service plans' own.
      parameters:
        - $ref: ../shared/parameters.yaml#/components/parameters/PageNumber
        - $ref: ../shared/parameters.yaml#/components/parameters/PageSize
      responses:
        '200':
          description: A page of billable service prices.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BillableServicePlanPricePage'
              example:
                count: 1
                next: null
                previous: null
                results:
                  - &billableServicePlanPrice
                    uuid: 5ed0f7d0-37c9-4412-9d91-692571d6499c
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  item:
    parameters:
      - $ref: '#/components/parameters/BillableServicePriceUuid'

    get:
      operationId: getBillableServicePrice
      tags: [application-billable-service-plan-prices]
      summary: Get a billable service price
      description: Returns one regional price of a billable service plan.
      responses:
        '200':
          description: The billable service price.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BillableServicePlanPrice'
              example: *billableServicePlanPrice
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

components:
  parameters:
    BillableServicePriceUuid:
      name: uuid
      in: path
      required: true
      description: The UUID of the billable service price.
      schema:
        type: string
        format: uuid
      example: 5ed0f7d0-37c9-4412-9d91-692571d6499c

  schemas:
    BillableServicePlanPrice:
      type: object
      description: The regional price of a billable service plan. It has other fields too. [†](/api/billing/#unknown-details "Details unknown")
      properties:
        uuid:
          type: string
          format: uuid
          description: The billable service price's identifier.
          readOnly: true
      additionalProperties: true

    BillableServicePlanPricePage:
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
                $ref: '#/components/schemas/BillableServicePlanPrice'
