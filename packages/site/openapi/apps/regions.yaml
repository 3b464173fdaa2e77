paths:
  collection:
    get:
      operationId: listRegions
      tags: [regions]
      summary: List regions
      description: Returns the regions in which you can create applications, public and dedicated.
      parameters:
        - name: uuid
          in: query
          description: Only the region with this UUID.
          schema:
            type: string
            format: uuid
        - name: name
          in: query
          description: Only regions with this name.
          schema:
            type: string
        - name: short_name
          in: query
          description: Only regions with this short name.
          schema:
            type: string
        - name: organisation
          in: query
          description: Only the regions for this organisation.
          schema:
            type: string
            format: uuid
        - $ref: ../shared/parameters.yaml#/components/parameters/PageNumber
        - $ref: ../shared/parameters.yaml#/components/parameters/PageSize
      responses:
        '200':
          description: A page of regions.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RegionPage'
              example:
                count: 1
                next: null
                previous: null
                results:
                  - &region
                    uuid: 960db2ed-8220-4a97-86b9-7775a4269378
                    name: Europe (central)
                    short_name: eu-central
                    organisation: null
                    is_public: true
                    is_default: true
                    ram_unit_size: 512
                    disk_unit_size: 5
                    transfer_unit_size: 50
                    ram_unit_price: '10.00'
                    disk_unit_price: '2.00'
                    transfer_unit_price: '4.00'
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  item:
    parameters:
      - $ref: '#/components/parameters/RegionUuid'

    get:
      operationId: getRegion
      tags: [regions]
      summary: Get a region
      description: >-
        Returns a region, with the units in which it sells RAM, storage and transfer, and their prices.
      responses:
        '200':
          description: The region.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Region'
              example: *region
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

components:
  parameters:
    RegionUuid:
      name: uuid
      in: path
      required: true
      description: The UUID of the region.
      schema:
        type: string
        format: uuid
      example: 960db2ed-8220-4a97-86b9-7775a4269378

  schemas:
    Region:
      type: object
      description: >-
        A place where applications run. The exact names of the unit size and price fields are unconfirmed.
      properties:
        uuid:
          type: string
          format: uuid
          description: The region's identifier.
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
        organisation:
          type: [string, 'null']
          format: uuid
          description: The organisation to which it is dedicated, if any.
          readOnly: true
        is_public:
          type: boolean
          description: Whether it is open to every organisation.
          readOnly: true
        is_default:
          type: boolean
          description: Whether it is the default choice.
          readOnly: true
        ram_unit_size:
          type: integer
          maximum: 32767
          description: The size of one unit of RAM.
          readOnly: true
        disk_unit_size:
          type: integer
          minimum: 0
          maximum: 2147483647
          description: The size of one unit of storage.
          readOnly: true
        transfer_unit_size:
          type: integer
          minimum: 0
          maximum: 2147483647
          description: The size of one unit of data transfer.
          readOnly: true
        ram_unit_price:
          type: string
          format: decimal
          description: The price of one unit of RAM.
          readOnly: true
        disk_unit_price:
          type: string
          format: decimal
          description: The price of one unit of storage.
          readOnly: true
        transfer_unit_price:
          type: string
          format: decimal
          description: The price of one unit of data transfer.
          readOnly: true

    RegionPage:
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
                $ref: '#/components/schemas/Region'
