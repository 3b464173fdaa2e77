paths:
  me:
    get:
      operationId: getYourAccount
      tags: [me]
      summary: Get your account
      description: >-
        Returns the account that the token belongs to. Use it to test a token, or to find your own UUID.
      responses:
        '200':
          description: Your account.
          content:
            application/json:
              schema:
                $ref: ./users.yaml#/components/schemas/Account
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
                enable_beta_features: false
                accepted_tos: true
                has_custom_avatar: false
                home_organisation: 3dda443a-e069-45b8-8a7c-2859c519e664
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  policy:
    get:
      operationId: getYourPolicy
      tags: [me]
      summary: Get your policy
      description: Returns the access policy of the account that the token belongs to.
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

components: {}
