paths:
  collection:
    get:
      operationId: listPackages
      tags: [packages]
      summary: List packages
      description: Returns the packages of every group and tier.
      parameters:
        - $ref: ../shared/parameters.yaml#/components/parameters/PageNumber
        - $ref: ../shared/parameters.yaml#/components/parameters/PageSize
      responses:
        '200':
          description: A page of packages.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PackagePage'
              example:
                count: 1
                next: null
                previous: null
                results:
                  - &package
                    uuid: efe90a8e-604a-4c84-8e88-d03a67f6b7d8
                    identifier: support-standard
                    group: 4bed7dd6-315d-48fe-b39e-ef1d313e5e28
                    tier:
                      identifier: standard
                      name: Standard
                      description: For most teams.
                      order: 10
                    description: Standard support.
                    options: {}
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  item:
    parameters:
      - $ref: '#/components/parameters/PackageUuid'

    get:
      operationId: getPackage
      tags: [packages]
      summary: Get a package
      description: Returns a package with its tier and options, as for one column of a comparison table.
      responses:
        '200':
          description: The package.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Package'
              example: *package
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

components:
  parameters:
    PackageUuid:
      name: uuid
      in: path
      required: true
      description: The UUID of the package.
      schema:
        type: string
        format: uuid
      example: efe90a8e-604a-4c84-8e88-d03a67f6b7d8

  schemas:
    PackageTier:
      type: object
      description: A level at which a package group is sold.
      properties:
        identifier:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
          minLength: 1
          maxLength: 255
          description: A stable name for it.
        name:
          type: string
          maxLength: 255
          description: Its name.
        description:
          type: string
          description: Who it is for.
        order:
          type: integer
          minimum: 0
          maximum: 32767
          description: Its place among the tiers.

    PackageOption:
      type: object
      description: What a package offers for one feature. [†](/api/billing/#unknown-details "Details unknown")
      additionalProperties: true

    Package:
      type: object
      description: One tier of a package group.
      properties:
        uuid:
          type: string
          format: uuid
          description: The package's identifier.
          readOnly: true
        identifier:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
          minLength: 1
          maxLength: 255
          description: A stable name for it.
          readOnly: true
        group:
          description: The group that it belongs to. [†](/api/billing/#unknown-details "Details unknown")
          readOnly: true
        tier:
          $ref: '#/components/schemas/PackageTier'
          description: Its tier.
          readOnly: true
        description:
          type: string
          description: What it includes.
          readOnly: true
        options:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/PackageOption'
          description: A map of its options.
          readOnly: true

    PackagePage:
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
                $ref: '#/components/schemas/Package'
