paths:
  collection:
    get:
      operationId: listCharges
      tags: [charges]
      summary: List charges
      description: >-
        Returns the attempts to collect your invoices. An invoice whose charge was retried has several.
      parameters:
        - $ref: ../shared/parameters.yaml#/components/parameters/PageNumber
        - $ref: ../shared/parameters.yaml#/components/parameters/PageSize
      responses:
        '200':
          description: A page of charges.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChargePage'
              example:
                count: 1
                next: null
                previous: null
                results:
                  - &charge
                    uuid: 41a2e03f-8686-4403-84ba-df516a008503
                    invoice: e5f96ae0-0443-4773-95fb-b64fd3d90005
                    currency: EUR
                    amount: 4900
                    charged_at: '2025-03-01T06:05:00Z'
                    status: SUCCEEDED
                    fail_message: ''
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  item:
    parameters:
      - $ref: '#/components/parameters/ChargeUuid'

    get:
      operationId: getCharge
      tags: [charges]
      summary: Get a charge
      description: Returns one attempt. If it failed, `fail_message` gives the reason.
      responses:
        '200':
          description: The charge.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Charge'
              example: *charge
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

components:
  parameters:
    ChargeUuid:
      name: uuid
      in: path
      required: true
      description: The UUID of the charge.
      schema:
        type: string
        format: uuid
      example: 41a2e03f-8686-4403-84ba-df516a008503

  schemas:
    Charge:
      type: object
      description: An attempt to collect a payment.
      properties:
        uuid:
          type: string
          format: uuid
          description: The charge's identifier.
          readOnly: true
        invoice:
          type: string
          format: uuid
          description: The invoice being paid.
          readOnly: true
        currency:
          type: string
          description: The currency of the amount.
          readOnly: true
        amount:
          type: integer
          description: The amount, in cents.
          readOnly: true
        charged_at:
          type: string
          format: date-time
          description: When the attempt was made.
          readOnly: true
        status:
          type: string
          enum: [SUCCEEDED, PENDING, FAILED]
          description: Its outcome.
          readOnly: true
        charge_target:
          description: What was charged. [†](/api/apps/#unknown-details "Details unknown")
          readOnly: true
        fail_message:
          type: string
          description: Why it failed, if it did.
          readOnly: true

    ChargePage:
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
                $ref: '#/components/schemas/Charge'
