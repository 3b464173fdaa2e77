paths:
  collection:
    get:
      operationId: listInvoiceItems
      tags: [invoice-items]
      summary: List invoice items
      description: Returns invoice lines. Filter by `invoice` to see how one total is made up.
      parameters:
        - name: invoice
          in: query
          description: Only this invoice's lines.
          schema:
            type: string
            format: uuid
        - $ref: ../shared/parameters.yaml#/components/parameters/PageNumber
        - $ref: ../shared/parameters.yaml#/components/parameters/PageSize
      responses:
        '200':
          description: A page of invoice items.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/InvoiceItemPage'
              example:
                count: 1
                next: null
                previous: null
                results:
                  - &invoiceItem
                    uuid: b2c80d75-a8da-4883-bce1-b5d7bffe3afc
                    item_id: 3676d55f-8449-4cbe-adfc-614c1b1b62fc
                    item_name: My site
                    title: Standard plan
                    start: '2025-02-01T00:00:00Z'
                    end: '2025-03-01T00:00:00Z'
                    total: '49.00'
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  item:
    parameters:
      - $ref: '#/components/parameters/InvoiceItemUuid'

    get:
      operationId: getInvoiceItem
      tags: [invoice-items]
      summary: Get an invoice item
      description: Returns one line, with what it bills, for which dates and for how much.
      responses:
        '200':
          description: The invoice item.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/InvoiceItem'
              example: *invoiceItem
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

components:
  parameters:
    InvoiceItemUuid:
      name: uuid
      in: path
      required: true
      description: The UUID of the invoice item.
      schema:
        type: string
        format: uuid
      example: b2c80d75-a8da-4883-bce1-b5d7bffe3afc

  schemas:
    InvoiceItem:
      type: object
      description: One line of an invoice.
      properties:
        uuid:
          type: string
          format: uuid
          description: The invoice item's identifier.
          readOnly: true
        item_id:
          description: The identifier of what is billed. [†](/api/apps/#unknown-details "Details unknown")
          readOnly: true
        item_name:
          type: string
          description: The name of what is billed.
          readOnly: true
        options:
          description: The options that were billed. [†](/api/apps/#unknown-details "Details unknown")
          readOnly: true
        title:
          type: string
          description: The text of the line.
          readOnly: true
        start:
          type: string
          format: date-time
          description: The start of the time billed.
          readOnly: true
        end:
          type: string
          format: date-time
          description: The end of the time billed.
          readOnly: true
        total:
          type: string
          format: decimal
          description: The amount of the line.
          readOnly: true
        duration:
          description: The length of the time billed. [†](/api/apps/#unknown-details "Details unknown")
          readOnly: true

    InvoiceItemPage:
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
                $ref: '#/components/schemas/InvoiceItem'
