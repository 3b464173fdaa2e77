paths:
  collection:
    get:
      operationId: listApplicationPlanPrices
      tags: [application-plan-prices]
      summary: List application plan prices
      description: Returns a price for each pair of plan and region, so that you can compare regions.
      parameters:
        - $ref: ../shared/parameters.yaml#/components/parameters/PageNumber
        - $ref: ../shared/parameters.yaml#/components/parameters/PageSize
      responses:
        '200':
          description: A page of application plan prices.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ApplicationPlanPricePage'
              example:
                count: 1
                next: null
                previous: null
                results:
                  - &applicationPlanPrice
                    uuid: c1342f71-6602-4559-b414-33b23d4a188c
                    plan: 5fc25157-650d-4cb2-8f02-216d904584df
                    region: 960db2ed-8220-4a97-86b9-7775a4269378
                    price: '49.00'
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  item:
    parameters:
      - $ref: '#/components/parameters/PlanPriceUuid'

    get:
      operationId: getApplicationPlanPrice
      tags: [application-plan-prices]
      summary: Get an application plan price
      description: Returns the monthly price of one plan in one region.
      responses:
        '200':
          description: The plan price.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ApplicationPlanPrice'
              example: *applicationPlanPrice
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

components:
  parameters:
    PlanPriceUuid:
      name: uuid
      in: path
      required: true
      description: The UUID of the plan price.
      schema:
        type: string
        format: uuid
      example: c1342f71-6602-4559-b414-33b23d4a188c

  schemas:
    ApplicationPlanPrice:
      type: object
      description: The price of one plan in one region.
      properties:
        uuid:
          type: string
          format: uuid
          description: The plan price's identifier.
          readOnly: true
        plan:
          type: string
          format: uuid
          description: The plan.
          readOnly: true
        region:
          type: string
          format: uuid
          description: The region.
          readOnly: true
        price:
          type: string
          format: decimal
          description: The monthly price.
          readOnly: true

    ApplicationPlanPricePage:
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
                $ref: '#/components/schemas/ApplicationPlanPrice'
