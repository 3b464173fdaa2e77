paths:
  collection:
    get:
      operationId: listUsers
      tags: [users]
      summary: List users
      description: Returns the accounts that you are allowed to see.
      parameters:
        - $ref: ../shared/parameters.yaml#/components/parameters/PageNumber
        - $ref: ../shared/parameters.yaml#/components/parameters/PageSize
      responses:
        '200':
          description: A page of users.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AccountPage'
              example:
                count: 1
                next: null
                previous: null
                results:
                  - &account
                    uuid: ee11cbb1-9052-440b-87aa-c0ca060c23ee
                    first_name: Example
                    last_name: Developer
                    email: developer@example.com
                    timezone: Europe/Berlin
                    country: Germany
                    company: Example Ltd
                    role: Professional Developer
                    dev_language: Python
                    accepted_marketing: false
                    enable_beta_features: false
                    accepted_tos: true
                    has_custom_avatar: false
                    home_organisation: 3dda443a-e069-45b8-8a7c-2859c519e664
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

    post:
      operationId: createUser
      tags: [users]
      summary: Create a user
      description: Registers an account. To bring somebody into your organisation, invite them instead.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AccountRequest'
            example: &accountRequest
              first_name: Example
              last_name: Developer
              email: developer@example.com
              timezone: Europe/Berlin
              country: Germany
              company: Example Ltd
              role: Professional Developer
              dev_language: Python
              accepted_marketing: false
              enable_beta_features: false
              accepted_tos: true
      responses:
        '201':
          description: The new user.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Account'
              example: *account
        '400':
          $ref: ../shared/responses.yaml#/components/responses/InvalidRequest
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  item:
    parameters:
      - $ref: '#/components/parameters/UserUuid'

    get:
      operationId: getUser
      tags: [users]
      summary: Get a user
      description: Returns an account's profile and preferences.
      responses:
        '200':
          description: The user.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Account'
              example: *account
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

    put:
      operationId: replaceUser
      tags: [users]
      summary: Replace a user
      description: Sets the whole of an account's profile and preferences.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AccountRequest'
            example: *accountRequest
      responses:
        '200':
          description: The user as it is now.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Account'
              example: *account
        '400':
          $ref: ../shared/responses.yaml#/components/responses/InvalidRequest
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

    patch:
      operationId: updateUser
      tags: [users]
      summary: Update a user
      description: Changes the fields that you send, for instance to turn on beta features.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Account'
            example:
              enable_beta_features: true
      responses:
        '200':
          description: The user as it is now.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Account'
              example:
                uuid: ee11cbb1-9052-440b-87aa-c0ca060c23ee
                first_name: Example
                last_name: Developer
                email: developer@example.com
                timezone: Europe/Berlin
                country: Germany
                company: Example Ltd
                role: Professional Developer
                dev_language: Python
                accepted_marketing: false
                enable_beta_features: true
                accepted_tos: true
                has_custom_avatar: false
                home_organisation: 3dda443a-e069-45b8-8a7c-2859c519e664
        '400':
          $ref: ../shared/responses.yaml#/components/responses/InvalidRequest
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

    delete:
      operationId: deleteUser
      tags: [users]
      summary: Delete a user
      description: >-
        Deletes an account for good, with its applications and their data. Hand over any organisations
        and download your backups first.
      responses:
        '204':
          description: The user was removed.
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  avatar:
    parameters:
      - $ref: '#/components/parameters/UserUuid'

    put:
      operationId: uploadUserAvatar
      tags: [users]
      summary: Upload a user's avatar
      description: Sets the picture shown beside the user's name.
      requestBody:
        description: >-
          A file upload. [†](/api/iam/#unknown-details "Details unknown")
        content:
          multipart/form-data:
            schema:
              $ref: ../shared/schemas.yaml#/components/schemas/UndocumentedObject
            example: {}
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

    delete:
      operationId: deleteUserAvatar
      tags: [users]
      summary: Delete a user's avatar
      description: Removes the uploaded picture, so that `has_custom_avatar` is false again.
      responses:
        '204':
          description: The avatar was removed.
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  otps:
    parameters:
      - $ref: '#/components/parameters/UserUuid'

    get:
      operationId: listOneTimePasswordCredentials
      tags: [users]
      summary: List one-time-password credentials
      description: Returns the credentials that the user has set up as a second factor for signing in.
      parameters:
        - $ref: ../shared/parameters.yaml#/components/parameters/PageNumber
        - $ref: ../shared/parameters.yaml#/components/parameters/PageSize
      responses:
        '200':
          description: A page of credentials.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OneTimePasswordCredentialPage'
              example:
                count: 1
                next: null
                previous: null
                results:
                  - {}
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  otps-cred-id:
    parameters:
      - $ref: '#/components/parameters/UserUuid'
      - name: cred_id
        in: path
        required: true
        description: The identifier of the credential. [†](/api/iam/#unknown-details "Details unknown")
        schema:
          type: string
        example: 7c7c74ef-60d5-450b-8abb-1ba20e964cdf

    delete:
      operationId: deleteOneTimePasswordCredential
      tags: [users]
      summary: Delete a one-time-password credential
      description: Removes a second factor, such as the one on a lost phone.
      responses:
        '204':
          description: The credential was removed.
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  policy:
    parameters:
      - $ref: '#/components/parameters/UserUuid'

    get:
      operationId: getUserPolicy
      tags: [users]
      summary: Get a user's policy
      description: Returns the access policy that applies to one account.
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
    UserUuid:
      name: uuid
      in: path
      required: true
      description: The UUID of the user.
      schema:
        type: string
        format: uuid
      example: ee11cbb1-9052-440b-87aa-c0ca060c23ee

  schemas:
    Account:
      type: object
      description: >-
        A person's account. A user can also allow impersonation until a date. [†](/api/iam/#unknown-details "Details unknown")
      properties:
        uuid:
          type: string
          format: uuid
          description: The user's identifier.
          readOnly: true
        first_name:
          type: string
          pattern: ^[^<>&%]*$
          description: The first name. Special characters, such as angle brackets, `&` and `%`, are refused.
        last_name:
          type: string
          pattern: ^[^<>&%]*$
          description: The last name. Special characters, such as angle brackets, `&` and `%`, are refused.
        email:
          type: string
          format: email
          description: The email address, to which invitations must be sent.
        timezone:
          type: string
          description: An IANA time zone, from a fixed list. [†](/api/iam/#unknown-details "Details unknown")
        country:
          type: string
          maxLength: 50
          description: The user's country.
        company:
          type: string
          minLength: 2
          maxLength: 255
          description: The user's company.
        role:
          type: string
          enum:
            - Agency/Partner
            - Professional Developer
            - Solution Architect
            - Hobbyist
            - Student
            - Technology Manager
            - Product Manager
            - Financial Manager
            - Manager (Other)
            - Other
          description: The user's occupation. It grants no permissions.
        dev_language:
          type: string
          enum:
            - not a developer
            - Other
            - C/C++
            - C#
            - Dart
            - Go
            - Java
            - JavaScript
            - Kotlin
            - PHP
            - Python
            - Ruby
            - Rust
            - Scala
            - Swift
            - TypeScript
          description: The user's main programming language.
        accepted_marketing:
          type: boolean
          description: Whether the user has agreed to receive marketing.
        enable_beta_features:
          type: boolean
          description: Whether beta features are turned on.
        accepted_tos:
          type: boolean
          description: Whether the user has accepted the terms of service.
        has_custom_avatar:
          type: boolean
          description: Whether the user has uploaded an avatar.
          readOnly: true
        avatar_images:
          description: The avatar's images. [†](/api/iam/#unknown-details "Details unknown")
          readOnly: true
        home_organisation:
          description: The user's home organisation. [†](/api/iam/#unknown-details "Details unknown")
          readOnly: true
      additionalProperties: true

    OneTimePasswordCredential:
      type: object
      description: >-
        A one-time-password credential, or a set of recovery codes. [†](/api/iam/#unknown-details "Details unknown")
      additionalProperties: true

    AccountPage:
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
                $ref: '#/components/schemas/Account'

    AccountRequest:
      description: A user as it is sent whole, with the fields that cannot be left out.
      allOf:
        - $ref: '#/components/schemas/Account'
      required: [email]

    OneTimePasswordCredentialPage:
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
                $ref: '#/components/schemas/OneTimePasswordCredential'
