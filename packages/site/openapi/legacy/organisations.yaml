paths:
  collection:
    get:
      operationId: listLegacyOrganisations
      tags: [organisations]
      summary: List legacy organisations
      description: >-
        Returns your organisations. Filter by `id` to find the UUID that goes with an old numeric id.
      parameters:
        - name: id
          in: query
          description: Only the organisation with this numeric id.
          schema:
            type: integer
        - $ref: ../shared/parameters.yaml#/components/parameters/PageNumber
        - $ref: ../shared/parameters.yaml#/components/parameters/PageSize
      responses:
        '200':
          description: A page of legacy organisations.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LegacyOrganisationPage'
              example:
                count: 1
                next: null
                previous: null
                results:
                  - &legacyOrganisation
                    uuid: 3dda443a-e069-45b8-8a7c-2859c519e664
                    name: Example Ltd
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  item:
    parameters:
      - $ref: '#/components/parameters/OrganisationUuid'

    get:
      operationId: getLegacyOrganisation
      tags: [organisations]
      summary: Get a legacy organisation
      description: Returns the name of the organisation that has a given UUID.
      responses:
        '200':
          description: The organisation.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LegacyOrganisation'
              example: *legacyOrganisation
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

components:
  parameters:
    OrganisationUuid:
      name: uuid
      in: path
      required: true
      description: The UUID of the organisation.
      schema:
        type: string
        format: uuid
      example: 3dda443a-e069-45b8-8a7c-2859c519e664

  schemas:
    LegacyOrganisation:
      type: object
      description: An organisation's name and UUID.
      properties:
        uuid:
          type: string
          format: uuid
          description: The organisation's identifier.
          readOnly: true
        name:
          type: string
          maxLength: 100
          description: Its name.
          readOnly: true

    LegacyOrganisationPage:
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
                $ref: '#/components/schemas/LegacyOrganisation'
