paths:
  api-tokens:
    get:
      operationId: getYourApiToken
      tags: [api-tokens]
      summary: Get your API token
      description: Returns your present token without changing it.
      responses:
        '200':
          description: Your token.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ApiToken'
              example:
                token: example-token-not-a-real-one
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

    post:
      operationId: rotateYourApiToken
      tags: [api-tokens]
      summary: Rotate your API token
      description: >-
        Replaces your token with a new one. Run `{{cli}} login` again afterwards, and update any copies
        in CI.
      responses:
        '200':
          description: The new token.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ApiToken'
              example:
                token: example-token-after-rotation
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

components:
  schemas:
    ApiToken:
      type: object
      description: An API token.
      properties:
        token:
          type: string
          description: What follows `Token` in the `Authorization` header. Keep it secret.
          readOnly: true
