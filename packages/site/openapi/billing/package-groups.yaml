paths:
  collection:
    get:
      operationId: listPackageGroups
      tags: [package-groups]
      summary: List package groups
      description: Returns the sets of features in which packages differ.
      parameters:
        - $ref: ../shared/parameters.yaml#/components/parameters/PageNumber
        - $ref: ../shared/parameters.yaml#/components/parameters/PageSize
      responses:
        '200':
          description: A page of package groups.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PackageGroupPage'
              example:
                count: 1
                next: null
                previous: null
                results:
                  - &packageGroup
                    uuid: 4bed7dd6-315d-48fe-b39e-ef1d313e5e28
                    name: Support
                    identifier: support
                    is_addon_package: false
                    order: 10
                    features:
                      - category: Support
                        features:
                          - identifier: response-time
                            name: Response time
                            description: How soon support replies.
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  item:
    parameters:
      - $ref: '#/components/parameters/PackageGroupUuid'

    get:
      operationId: getPackageGroup
      tags: [package-groups]
      summary: Get a package group
      description: Returns a group with its features by category, as for the rows of a comparison table.
      responses:
        '200':
          description: The package group.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PackageGroup'
              example: *packageGroup
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

components:
  parameters:
    PackageGroupUuid:
      name: uuid
      in: path
      required: true
      description: The UUID of the package group.
      schema:
        type: string
        format: uuid
      example: 4bed7dd6-315d-48fe-b39e-ef1d313e5e28

  schemas:
    Feature:
      type: object
      description: Something that a package can include.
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
          description: What it is.

    FeatureCategory:
      type: object
      description: The features of one category. The exact names of these fields are unconfirmed.
      properties:
        category:
          description: The category. [†](/api/billing/#unknown-details "Details unknown")
        features:
          type: array
          items:
            $ref: '#/components/schemas/Feature'
          description: The features in it.

    PackageGroup:
      type: object
      description: A set of features that is sold in tiers.
      properties:
        uuid:
          type: string
          format: uuid
          description: The package group's identifier.
          readOnly: true
        name:
          type: string
          maxLength: 255
          description: Its name.
          readOnly: true
        identifier:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
          minLength: 1
          maxLength: 255
          description: A stable name for it.
          readOnly: true
        is_addon_package:
          type: boolean
          description: Whether its packages are sold as additions.
          readOnly: true
        order:
          type: integer
          minimum: 0
          maximum: 32767
          description: Its place among the groups.
          readOnly: true
        features:
          type: array
          items:
            $ref: '#/components/schemas/FeatureCategory'
          description: Its features, grouped by category.
          readOnly: true

    PackageGroupPage:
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
                $ref: '#/components/schemas/PackageGroup'
