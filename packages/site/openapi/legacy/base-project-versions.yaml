paths:
  collection:
    get:
      operationId: listBaseProjectVersions
      tags: [base-project-versions]
      summary: List base project versions
      description: Returns the releases of the base projects, and whether each is active.
      parameters:
        - $ref: ../shared/parameters.yaml#/components/parameters/PageNumber
        - $ref: ../shared/parameters.yaml#/components/parameters/PageSize
      responses:
        '200':
          description: A page of base project versions.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BaseProjectVersionPage'
              example:
                count: 1
                next: null
                previous: null
                results:
                  - &baseProjectVersion
                    uuid: 69da2c36-f993-40b8-ae59-54d044c4c983
                    baseproject: 7460fb97-7758-451a-a79b-661f8936094c
                    active: true
                    description: Python 3.12 on Debian.
                    changelog_url: https://example.com/aldryn-python/changelog
                    version: '2.1'
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  item:
    parameters:
      - $ref: '#/components/parameters/BaseProjectVersionUuid'

    get:
      operationId: getBaseProjectVersion
      tags: [base-project-versions]
      summary: Get a base project version
      description: Returns one release, with a link to its changelog.
      responses:
        '200':
          description: The base project version.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BaseProjectVersion'
              example: *baseProjectVersion
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

components:
  parameters:
    BaseProjectVersionUuid:
      name: uuid
      in: path
      required: true
      description: The UUID of the base project version.
      schema:
        type: string
        format: uuid
      example: 69da2c36-f993-40b8-ae59-54d044c4c983

  schemas:
    BaseProjectVersion:
      type: object
      description: One release of a base project.
      properties:
        uuid:
          type: string
          format: uuid
          description: The base project version's identifier.
          readOnly: true
        baseproject:
          type: string
          format: uuid
          description: The base project.
          readOnly: true
        active:
          type: boolean
          description: Whether it is active.
          readOnly: true
        description:
          type: string
          description: What it contains.
          readOnly: true
        changelog_url:
          type: string
          format: uri
          maxLength: 200
          description: Where to read what changed.
          readOnly: true
        version:
          type: string
          maxLength: 128
          description: The version number.
          readOnly: true

    BaseProjectVersionPage:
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
                $ref: '#/components/schemas/BaseProjectVersion'
