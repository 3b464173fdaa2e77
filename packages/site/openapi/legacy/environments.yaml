paths:
  collection:
    get:
      operationId: listLegacyEnvironments
      tags: [environments]
      summary: List legacy environments
      description: Returns environments with their sharing URLs. Their other fields are in the Apps API.
      parameters:
        - $ref: ../shared/parameters.yaml#/components/parameters/PageNumber
        - $ref: ../shared/parameters.yaml#/components/parameters/PageSize
      responses:
        '200':
          description: A page of legacy environments.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LegacyEnvironmentPage'
              example:
                count: 1
                next: null
                previous: null
                results:
                  - &legacyEnvironment
                    uuid: e900e40b-c91d-4f9f-bf0a-99fed68a2e96
                    application: 3676d55f-8449-4cbe-adfc-614c1b1b62fc
                    sharing_url: 'https://{{hosts.environmentExample}}/'
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  item:
    parameters:
      - $ref: '#/components/parameters/EnvironmentUuid'

    get:
      operationId: getLegacyEnvironment
      tags: [environments]
      summary: Get a legacy environment
      description: Returns the link with which to share one environment.
      responses:
        '200':
          description: The environment.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LegacyEnvironment'
              example: *legacyEnvironment
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  commits:
    parameters:
      - $ref: '#/components/parameters/EnvironmentUuid'

    get:
      operationId: listLegacyEnvironmentCommits
      tags: [environments]
      summary: List a legacy environment's commits
      description: Returns the commits in a Git revision range. The Apps API has the same operation.
      parameters:
        - $ref: ../shared/parameters.yaml#/components/parameters/Lookup
        - $ref: ../shared/parameters.yaml#/components/parameters/PageNumber
        - $ref: ../shared/parameters.yaml#/components/parameters/PageSize
      responses:
        '200':
          description: A page of commits.
          content:
            application/json:
              schema:
                $ref: ../shared/schemas.yaml#/components/schemas/CommitPage
              example:
                count: 1
                next: null
                previous: null
                results:
                  - summary: Add the checkout page
                    hexsha: 4f2a9c1ec52a2984abaafd7c3b516503785c2072
                    author_name: Example Developer
                    author_email: developer@example.com
                    authored_date: '2025-03-04T09:12:00Z'
                    git_diff_url: https://git.example.com/example/my-site/commit/4f2a9c1
        '204':
          description: No commits were found.
        '400':
          $ref: ../shared/responses.yaml#/components/responses/InvalidRequest
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

components:
  parameters:
    EnvironmentUuid:
      name: uuid
      in: path
      required: true
      description: The UUID of the environment.
      schema:
        type: string
        format: uuid
      example: e900e40b-c91d-4f9f-bf0a-99fed68a2e96

  schemas:
    LegacyEnvironment:
      type: object
      description: An environment, with the fields that Aldryn needs.
      properties:
        uuid:
          type: string
          format: uuid
          description: The environment's identifier.
          readOnly: true
        application:
          type: string
          format: uuid
          description: The application that it belongs to.
          readOnly: true
        sharing_url:
          type: string
          format: uri
          maxLength: 200
          description: A link with which to share the environment.
          readOnly: true

    LegacyEnvironmentPage:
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
                $ref: '#/components/schemas/LegacyEnvironment'
