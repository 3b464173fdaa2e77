paths:
  collection:
    get:
      operationId: listBillableServicePlans
      tags: [application-billable-service-plans]
      summary: List billable service plans
      description: Returns the extras on offer, with the quantities in which each can be ordered.
      parameters:
        - $ref: ../shared/parameters.yaml#/components/parameters/PageNumber
        - $ref: ../shared/parameters.yaml#/components/parameters/PageSize
      responses:
        '200':
          description: A page of billable service plans.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BillableServicePlanPage'
              example:
                count: 1
                next: null
                previous: null
                results:
                  - &billableServicePlan
                    uuid: dd8f056b-54e8-4343-87e3-0d4c6e65e12e
                    pk: 12
                    name: Background workers
                    short_name: Workers
                    identifier: workers
                    active: true
                    order: 20
                    price: '15.00'
                    service_type: WORKERS
                    quantity_min: 0
                    quantity_max: 10
                    quantity_included: 0
                    marketing_iconname: workers
                    marketing_warning_text: Deploy each environment before you add workers.
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  item:
    parameters:
      - $ref: '#/components/parameters/BillableServicePlanUuid'

    get:
      operationId: getBillableServicePlan
      tags: [application-billable-service-plans]
      summary: Get a billable service plan
      description: Returns one extra. Its `price` applies only where the region has no price of its own.
      responses:
        '200':
          description: The billable service plan.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BillableServicePlan'
              example: *billableServicePlan
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

components:
  parameters:
    BillableServicePlanUuid:
      name: uuid
      in: path
      required: true
      description: The UUID of the billable service plan.
      schema:
        type: string
        format: uuid
      example: dd8f056b-54e8-4343-87e3-0d4c6e65e12e

  schemas:
    BillableServicePlan:
      type: object
      description: An extra that is sold by quantity.
      patternProperties:
        ^marketing_:
          type: string
          maxLength: 250
          description: >-
            Further texts for marketing pages, most of them of at most 100 characters. [†](/api/billing/#unknown-details "Details unknown")
          readOnly: true
      properties:
        uuid:
          type: string
          format: uuid
          description: The billable service plan's identifier.
          readOnly: true
        pk:
          type: integer
          description: Its numeric key.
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
        identifier:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
          minLength: 1
          maxLength: 255
          description: A stable name for it.
          readOnly: true
        active:
          type: boolean
          description: Whether it is active.
          readOnly: true
        order:
          type: integer
          minimum: 0
          maximum: 32767
          description: Its place among the plans.
          readOnly: true
        price:
          type: string
          format: decimal
          description: The monthly price, where the region has none of its own.
          readOnly: true
        service_type:
          type: string
          enum:
            - DOMAINS
            - WORKERS
            - OBJECTSTORAGE
            - DBSTORAGE
            - BACKUPSTORAGE
            - TRANSFER
            - ELASTIC
            - CLOUDFLARE
          description: What it provides.
          readOnly: true
        quantity_min:
          type: integer
          minimum: 0
          maximum: 2147483647
          description: The least that can be ordered.
          readOnly: true
        quantity_max:
          type: integer
          minimum: 0
          maximum: 2147483647
          description: The most that can be ordered.
          readOnly: true
        quantity_included:
          type: integer
          minimum: 0
          maximum: 2147483647
          description: How much is included.
          readOnly: true
        marketing_iconname:
          type: string
          maxLength: 50
          description: The name of its icon on marketing pages.
          readOnly: true
        marketing_warning_text:
          type: string
          maxLength: 250
          description: A warning to show with it.
          readOnly: true

    BillableServicePlanPage:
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
                $ref: '#/components/schemas/BillableServicePlan'
