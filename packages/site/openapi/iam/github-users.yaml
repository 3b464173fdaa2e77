paths:
  accessible-organisations:
    parameters:
      - $ref: '#/components/parameters/GitHubUserUuid'

    get:
      operationId: listGitHubOrganisations
      tags: [github-users]
      summary: List GitHub organisations
      description: Returns the organisations on GitHub that the connected user can reach.
      parameters:
        - name: page
          in: query
          description: The page to return.
          schema:
            type: integer
            minimum: 1
            default: 1
        - name: page_size
          in: query
          description: How many organisations to put on a page.
          schema:
            type: integer
            minimum: 1
            default: 100
      responses:
        '200':
          description: A page of GitHub organisations.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GithubOrganisationPage'
              example:
                count: 1
                next: null
                previous: null
                results:
                  - {}
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  accessible-repositories:
    parameters:
      - $ref: '#/components/parameters/GitHubUserUuid'

    post:
      operationId: listGitHubRepositories
      tags: [github-users]
      summary: List GitHub repositories
      description: >-
        Returns the repositories that the user can reach through one GitHub installation. Although it
        is a POST request, it only reads.
      parameters:
        - name: page
          in: query
          description: The page to return.
          schema:
            type: integer
            minimum: 1
            default: 1
        - name: page_size
          in: query
          description: How many repositories to put on a page.
          schema:
            type: integer
            minimum: 1
            default: 100
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GithubInstallationChoice'
            example:
              installation_id: 12345678
      responses:
        '200':
          description: A page of GitHub repositories.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GithubRepositoryPage'
              example:
                count: 1
                next: null
                previous: null
                results:
                  - {}
        '400':
          $ref: ../shared/responses.yaml#/components/responses/InvalidRequest
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  authorize:
    parameters:
      - $ref: '#/components/parameters/GitHubUserUuid'

    post:
      operationId: authoriseGitHubUser
      tags: [github-users]
      summary: Authorise a GitHub user
      description: Completes the connection to GitHub with the code that it issued.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GithubAuthorization'
            example:
              code: example-authorisation-code
              redirect_uri: 'https://{{hosts.control}}/'
      responses:
        '200':
          description: The request succeeded. [†](/api/iam/#unknown-details "Details unknown")
          content:
            application/json:
              schema:
                $ref: ../shared/schemas.yaml#/components/schemas/UndocumentedValue
              example: {}
        '400':
          description: 'GitHub did not accept the code: "Invalid or expired code"'
          content:
            application/json:
              schema:
                $ref: ../shared/schemas.yaml#/components/schemas/Error
              example: Invalid or expired code
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  is-logged-in:
    parameters:
      - $ref: '#/components/parameters/GitHubUserUuid'

    get:
      operationId: checkGitHubLogin
      tags: [github-users]
      summary: Check a GitHub login
      description: Says whether the user is logged in to GitHub, or has to authorise first.
      responses:
        '200':
          description: The request succeeded. [†](/api/iam/#unknown-details "Details unknown")
          content:
            application/json:
              schema:
                $ref: ../shared/schemas.yaml#/components/schemas/UndocumentedValue
              example: {}
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

components:
  parameters:
    GitHubUserUuid:
      name: uuid
      in: path
      required: true
      description: The UUID of the GitHub user.
      schema:
        type: string
        format: uuid
      example: defdd9f4-065d-4198-881f-793393ca5b26

  schemas:
    GithubInstallationChoice:
      type: object
      description: The installation to look in.
      required: [installation_id]
      properties:
        installation_id:
          description: The identifier of the GitHub installation. [†](/api/iam/#unknown-details "Details unknown")

    GithubAuthorization:
      type: object
      description: What GitHub returned when the user granted access.
      required: [code]
      properties:
        code:
          type: string
          description: The authorisation code.
          writeOnly: true
        redirect_uri:
          type: string
          format: uri
          maxLength: 200
          description: The address to which GitHub sent the user back.

    GithubOrganisation:
      type: object
      description: An organisation on GitHub. [†](/api/iam/#unknown-details "Details unknown")
      additionalProperties: true

    GithubRepository:
      type: object
      description: A repository on GitHub. [†](/api/iam/#unknown-details "Details unknown")
      additionalProperties: true

    GithubOrganisationPage:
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
                $ref: '#/components/schemas/GithubOrganisation'

    GithubRepositoryPage:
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
                $ref: '#/components/schemas/GithubRepository'
