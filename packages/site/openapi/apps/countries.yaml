paths:
  collection:
    get:
      operationId: listCountries
      tags: [countries]
      summary: List countries
      description: Returns the countries whose UUIDs a payment method accepts as `billing_country`.
      parameters:
        - $ref: ../shared/parameters.yaml#/components/parameters/PageNumber
        - $ref: ../shared/parameters.yaml#/components/parameters/PageSize
      responses:
        '200':
          description: A page of countries.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CountryPage'
              example:
                count: 1
                next: null
                previous: null
                results:
                  - &country
                    uuid: e909c2d7-067e-4374-b7cf-97fe11d91bd0
                    short_name: Germany
                    long_name: Federal Republic of Germany
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  item:
    parameters:
      - $ref: '#/components/parameters/CountryUuid'

    get:
      operationId: getCountry
      tags: [countries]
      summary: Get a country
      description: Returns the names of a country, for instance to show a billing address.
      responses:
        '200':
          description: The country.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Country'
              example: *country
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

components:
  parameters:
    CountryUuid:
      name: uuid
      in: path
      required: true
      description: The UUID of the country.
      schema:
        type: string
        format: uuid
      example: e909c2d7-067e-4374-b7cf-97fe11d91bd0

  schemas:
    Country:
      type: object
      description: A country. It may have other fields. [†](/api/apps/#unknown-details "Details unknown")
      properties:
        uuid:
          type: string
          format: uuid
          description: The country's identifier.
          readOnly: true
        short_name:
          type: string
          maxLength: 30
          description: Its short name.
          readOnly: true
        long_name:
          type: string
          maxLength: 250
          description: Its full name.
          readOnly: true
      additionalProperties: true

    CountryPage:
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
                $ref: '#/components/schemas/Country'
