paths:
  collection:
    get:
      operationId: listLicences
      tags: [licenses]
      summary: List licences
      description: Returns the software licences that the platform knows.
      parameters:
        - $ref: ../shared/parameters.yaml#/components/parameters/PageNumber
        - $ref: ../shared/parameters.yaml#/components/parameters/PageSize
      responses:
        '200':
          description: A page of licences.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LicensePage'
              example:
                count: 1
                next: null
                previous: null
                results:
                  - &license
                    uuid: 71877975-2b85-4ac0-9c62-81a8c8d77e7e
                    key: mit
                    name: MIT License
                    url: https://opensource.org/license/mit
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  item:
    parameters:
      - $ref: '#/components/parameters/LicenceUuid'

    get:
      operationId: getLicence
      tags: [licenses]
      summary: Get a licence
      description: Returns a licence's name and the address of its text.
      responses:
        '200':
          description: The licence.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/License'
              example: *license
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

components:
  parameters:
    LicenceUuid:
      name: uuid
      in: path
      required: true
      description: The UUID of the licence.
      schema:
        type: string
        format: uuid
      example: 71877975-2b85-4ac0-9c62-81a8c8d77e7e

  schemas:
    License:
      type: object
      description: A software licence.
      properties:
        uuid:
          type: string
          format: uuid
          description: The licence's identifier.
          readOnly: true
        key:
          type: string
          description: A short identifier.
          readOnly: true
        name:
          type: string
          maxLength: 255
          description: Its name.
          readOnly: true
        url:
          type: string
          format: uri
          maxLength: 200
          description: Where to read it.
          readOnly: true
        data:
          description: Further data about it. [†](/api/apps/#unknown-details "Details unknown")
          readOnly: true

    LicensePage:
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
                $ref: '#/components/schemas/License'
