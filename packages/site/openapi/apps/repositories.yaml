paths:
  collection:
    get:
      operationId: listRepositories
      tags: [repositories]
      summary: List repositories
      description: >-
        Returns your organisations' repositories, with the outcome of the latest pull and push of each.
      parameters:
        - $ref: ../shared/parameters.yaml#/components/parameters/PageNumber
        - $ref: ../shared/parameters.yaml#/components/parameters/PageSize
      responses:
        '200':
          description: A page of repositories.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RepositoryPage'
              example:
                count: 1
                next: null
                previous: null
                results:
                  - &repository
                    uuid: b3f20355-51f6-448c-a748-9ace9f588f94
                    organisation: 3dda443a-e069-45b8-8a7c-2859c519e664
                    dsn: git@git.example.com:example/my-site.git
                    is_read_only: false
                    last_pull_success: true
                    last_pull_time: '2025-03-04T09:12:30Z'
                    last_push_success: true
                    last_push_time: '2025-01-14T10:03:00Z'
                    state: CLONED
                    state_message: ''
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

    post:
      operationId: createRepository
      tags: [repositories]
      summary: Create a repository
      description: >-
        Connects a repository on another Git host. For SSH, add the generated public key there as a deploy
        key. For HTTPS, send a user name and a token. Then verify the repository.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RepositoryCreation'
            example:
              organisation: 3dda443a-e069-45b8-8a7c-2859c519e664
              url: git@git.example.com:example/my-site.git
              key_type: ED25519
      responses:
        '201':
          description: The new repository.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Repository'
              example:
                uuid: b3f20355-51f6-448c-a748-9ace9f588f94
                organisation: 3dda443a-e069-45b8-8a7c-2859c519e664
                dsn: git@git.example.com:example/my-site.git
                is_read_only: false
                last_pull_success: null
                last_pull_time: null
                last_push_success: null
                last_push_time: null
                state: UNKNOWN
                state_message: ''
        '400':
          $ref: ../shared/responses.yaml#/components/responses/InvalidRequest
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  item:
    parameters:
      - $ref: '#/components/parameters/RepositoryUuid'

    get:
      operationId: getRepository
      tags: [repositories]
      summary: Get a repository
      description: Returns a repository's state. If it is `INVALID`, read `state_message`.
      responses:
        '200':
          description: The repository.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Repository'
              example: *repository
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

    put:
      operationId: replaceRepository
      tags: [repositories]
      summary: Replace a repository
      description: >-
        Sets all the editable fields of the platform's record of a repository. Its contents do not change.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Repository'
            example:
              organisation: 3dda443a-e069-45b8-8a7c-2859c519e664
              is_read_only: false
      responses:
        '200':
          description: The repository as it is now.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Repository'
              example: *repository
        '400':
          $ref: ../shared/responses.yaml#/components/responses/InvalidRequest
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

    patch:
      operationId: updateRepository
      tags: [repositories]
      summary: Update a repository
      description: Changes the fields that you send, for instance to mark the repository as read-only.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Repository'
            example:
              is_read_only: true
      responses:
        '200':
          description: The repository as it is now.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Repository'
              example:
                uuid: b3f20355-51f6-448c-a748-9ace9f588f94
                organisation: 3dda443a-e069-45b8-8a7c-2859c519e664
                dsn: git@git.example.com:example/my-site.git
                is_read_only: true
                last_pull_success: true
                last_pull_time: '2025-03-04T09:12:30Z'
                last_push_success: true
                last_push_time: '2025-01-14T10:03:00Z'
                state: CLONED
                state_message: ''
        '400':
          $ref: ../shared/responses.yaml#/components/responses/InvalidRequest
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

    delete:
      operationId: deleteRepository
      tags: [repositories]
      summary: Delete a repository
      description: Removes a repository from its organisation.
      responses:
        '204':
          description: The repository was removed.
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  check:
    parameters:
      - $ref: '#/components/parameters/RepositoryUuid'

    post:
      operationId: checkRepository
      tags: [repositories]
      summary: Check a repository
      description: >-
        Checks that a branch of the repository is fit for use, before you create an application from it
        or migrate one to it.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RepositoryCheck'
            example:
              migrate: false
              branch: main
      responses:
        '200':
          description: The status of the check.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RepositoryActionStatus'
              example: &repositoryActionStatus {}
        '202':
          description: The check was accepted and has not finished.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RepositoryActionStatus'
              example: *repositoryActionStatus
        '400':
          $ref: ../shared/responses.yaml#/components/responses/InvalidRequest
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  commits:
    parameters:
      - $ref: '#/components/parameters/RepositoryUuid'

    get:
      operationId: listRepositoryCommits
      tags: [repositories]
      summary: List a repository's commits
      description: >-
        Returns the commits in a Git revision range, from any branch that the platform has pulled.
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

  endpoint:
    parameters:
      - $ref: '#/components/parameters/RepositoryUuid'

    get:
      operationId: getRepositoryEndpoint
      tags: [repositories]
      summary: Get a repository's endpoint
      description: Returns the endpoint at which the repository is reached.
      responses:
        '200':
          description: The request succeeded. [†](/api/apps/#unknown-details "Details unknown")
          content:
            application/json:
              schema:
                $ref: ../shared/schemas.yaml#/components/schemas/UndocumentedValue
              example: {}
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  generate-keypair:
    parameters:
      - $ref: '#/components/parameters/RepositoryUuid'

    post:
      operationId: generateRepositoryKeyPair
      tags: [repositories]
      summary: Generate a repository's key pair
      description: >-
        Makes a new SSH key pair for the platform to use. Add the public key to your Git host as a deploy
        key. The key types are `ED25519` (the default), `ECDSA` and `RSA`.
      requestBody:
        description: An object. [†](/api/apps/#unknown-details "Details unknown")
        content:
          application/json:
            schema:
              $ref: ../shared/schemas.yaml#/components/schemas/UndocumentedObject
            example: {}
      responses:
        '200':
          description: The request succeeded. [†](/api/apps/#unknown-details "Details unknown")
          content:
            application/json:
              schema:
                $ref: ../shared/schemas.yaml#/components/schemas/UndocumentedValue
              example: {}
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  pull:
    parameters:
      - $ref: '#/components/parameters/RepositoryUuid'

    post:
      operationId: pullRepository
      tags: [repositories]
      summary: Pull a repository
      description: >-
        Fetches new commits into the platform's clone. A webhook does this for you on every push. Pulling
        deploys nothing.
      responses:
        '200':
          description: The status of the pull.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RepositoryActionStatus'
              example: *repositoryActionStatus
        '202':
          description: The pull was accepted and has not finished.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RepositoryActionStatus'
              example: *repositoryActionStatus
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  reset-to-origin:
    parameters:
      - $ref: '#/components/parameters/RepositoryUuid'

    post:
      operationId: resetRepositoryToOrigin
      tags: [repositories]
      summary: Reset a repository to its origin
      description: >-
        Makes the platform's clone match the remote repository again, as is needed after a force push.
      responses:
        '200':
          description: The status of the reset.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RepositoryActionStatus'
              example: *repositoryActionStatus
        '202':
          description: The reset was accepted and has not finished.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RepositoryActionStatus'
              example: *repositoryActionStatus
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  transfer:
    parameters:
      - $ref: '#/components/parameters/RepositoryUuid'

    post:
      operationId: transferRepository
      tags: [repositories]
      summary: Transfer a repository
      description: Moves a repository to another organisation.
      requestBody:
        description: An object. [†](/api/apps/#unknown-details "Details unknown")
        content:
          application/json:
            schema:
              $ref: ../shared/schemas.yaml#/components/schemas/UndocumentedObject
            example: {}
      responses:
        '200':
          description: The request succeeded. [†](/api/apps/#unknown-details "Details unknown")
          content:
            application/json:
              schema:
                $ref: ../shared/schemas.yaml#/components/schemas/UndocumentedValue
              example: {}
        '400':
          description: The transfer is not allowed.
          content:
            application/json:
              schema:
                $ref: ../shared/schemas.yaml#/components/schemas/Error
              example: The transfer is not allowed.
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  verify:
    parameters:
      - $ref: '#/components/parameters/RepositoryUuid'

    post:
      operationId: verifyRepository
      tags: [repositories]
      summary: Verify a repository
      description: >-
        Tests that the platform can reach the repository with its credentials. The usual faults are a
        wrong address and a missing deploy key.
      responses:
        '200':
          description: The status of the verification.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RepositoryActionStatus'
              example: *repositoryActionStatus
        '202':
          description: The verification was accepted and has not finished.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RepositoryActionStatus'
              example: *repositoryActionStatus
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

components:
  parameters:
    RepositoryUuid:
      name: uuid
      in: path
      required: true
      description: The UUID of the repository.
      schema:
        type: string
        format: uuid
      example: b3f20355-51f6-448c-a748-9ace9f588f94

  schemas:
    Repository:
      type: object
      description: >-
        A Git repository that the platform can reach. The exact names of the four pull and push fields
        are unconfirmed.
      properties:
        uuid:
          type: string
          format: uuid
          description: The repository's identifier.
          readOnly: true
        organisation:
          type: string
          format: uuid
          description: The organisation that owns it.
        dsn:
          type: string
          description: Its address.
          readOnly: true
        authentication_type:
          description: How the platform signs in to it. [†](/api/apps/#unknown-details "Details unknown")
          readOnly: true
        is_read_only:
          type: boolean
          description: Whether the platform only reads from it.
        last_pull_success:
          type: [boolean, 'null']
          description: Whether the latest pull worked.
          readOnly: true
        last_pull_time:
          type: [string, 'null']
          format: date-time
          description: When the platform last pulled.
          readOnly: true
        last_push_success:
          type: [boolean, 'null']
          description: Whether the latest push worked.
          readOnly: true
        last_push_time:
          type: [string, 'null']
          format: date-time
          description: When the platform last pushed.
          readOnly: true
        state:
          type: string
          enum: [UNKNOWN, INVALID, ABSENT, CLONING, CLONED]
          description: The state of the platform's clone.
          readOnly: true
        state_message:
          type: string
          maxLength: 512
          description: More about the state.
          readOnly: true

    RepositoryCreation:
      type: object
      description: An external repository to connect.
      required: [organisation, url]
      properties:
        organisation:
          type: string
          format: uuid
          description: The organisation that will own it.
        url:
          type: string
          maxLength: 200
          description: Its SSH or HTTPS address.
          writeOnly: true
        username:
          type: string
          description: The user name, for HTTPS.
          writeOnly: true
        password:
          type: string
          description: The password or access token, for HTTPS.
          writeOnly: true
        github_installation_id:
          description: The GitHub installation through which to reach it. [†](/api/apps/#unknown-details "Details unknown")
          writeOnly: true
        key_type:
          type: string
          enum: [ED25519, ECDSA, RSA]
          default: ED25519
          description: The type of deploy key to generate, for SSH.
          writeOnly: true

    RepositoryCheck:
      type: object
      description: The options of a check.
      properties:
        migrate:
          type: boolean
          default: false
          description: Whether the check is for a migration to this repository.
        branch:
          type: string
          minLength: 1
          default: main
          description: The branch to check.

    RepositoryActionStatus:
      type: object
      description: The status of an action on a repository. [†](/api/apps/#unknown-details "Details unknown")
      additionalProperties: true

    RepositoryPage:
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
                $ref: '#/components/schemas/Repository'
