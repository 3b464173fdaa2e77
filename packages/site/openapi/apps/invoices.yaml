paths:
  collection:
    get:
      operationId: listInvoices
      tags: [invoices]
      summary: List invoices
      description: >-
        Returns the invoices of your organisations. Filter by `open` to find those that are still to be
        paid.
      parameters:
        - name: id
          in: query
          description: Only the invoice with this id.
          schema:
            type: string
        - name: organisation
          in: query
          description: Only this organisation's invoices.
          schema:
            type: string
            format: uuid
        - name: open
          in: query
          description: Only invoices that are, or are not, open.
          schema:
            type: boolean
        - $ref: ../shared/parameters.yaml#/components/parameters/PageNumber
        - $ref: ../shared/parameters.yaml#/components/parameters/PageSize
      responses:
        '200':
          description: A page of invoices.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/InvoicePage'
              example:
                count: 1
                next: null
                previous: null
                results:
                  - &invoice
                    uuid: e5f96ae0-0443-4773-95fb-b64fd3d90005
                    number: '250300142'
                    created: '2025-03-01T06:00:00Z'
                    period: 2025-02
                    billing_currency: EUR
                    charge_total: '49.00'
                    status: PAID
                    charge_date: '2025-03-01'
                    organisation: 3dda443a-e069-45b8-8a7c-2859c519e664
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  item:
    parameters:
      - $ref: '#/components/parameters/InvoiceUuid'

    get:
      operationId: getInvoice
      tags: [invoices]
      summary: Get an invoice
      description: >-
        Returns an invoice's total, status and receipt. Its lines are listed separately, as invoice items.
      responses:
        '200':
          description: The invoice.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Invoice'
              example: *invoice
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

components:
  parameters:
    InvoiceUuid:
      name: uuid
      in: path
      required: true
      description: The UUID of the invoice.
      schema:
        type: string
        format: uuid
      example: e5f96ae0-0443-4773-95fb-b64fd3d90005

  schemas:
    Invoice:
      type: object
      description: A bill for one organisation and period.
      properties:
        uuid:
          type: string
          format: uuid
          description: The invoice's identifier.
          readOnly: true
        number:
          type: string
          maxLength: 9
          description: The invoice number.
          readOnly: true
        created:
          type: string
          format: date-time
          description: When it was created.
          readOnly: true
        period:
          type: string
          maxLength: 7
          description: The period that it covers.
          readOnly: true
        billing_currency:
          type: string
          description: Its currency.
          readOnly: true
        charge_total:
          type: string
          format: decimal
          description: The total to be charged.
          readOnly: true
        status:
          type: string
          enum: [DRAFT, OPEN, PAID, FAILED]
          description: Whether it has been issued and paid.
          readOnly: true
        charge_date:
          type: [string, 'null']
          description: When it is charged.
          readOnly: true
        organisation:
          type: string
          format: uuid
          description: The organisation billed.
          readOnly: true
        receipt:
          description: Its receipt. [†](/api/apps/#unknown-details "Details unknown")
          readOnly: true
        payment_methods:
          description: The payment methods that apply to it. [†](/api/apps/#unknown-details "Details unknown")
          readOnly: true
        charge_info:
          description: Information about its charge. [†](/api/apps/#unknown-details "Details unknown")
          readOnly: true
        extra_info:
          description: Any further information. [†](/api/apps/#unknown-details "Details unknown")
          readOnly: true

    InvoicePage:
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
                $ref: '#/components/schemas/Invoice'
