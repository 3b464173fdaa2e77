paths:
  collection:
    get:
      operationId: listWebhooks
      tags: [webhooks]
      summary: List webhooks
      description: Returns the webhooks of your repositories, each with its trigger URL.
      parameters:
        - name: repository
          in: query
          description: Only this repository's webhooks.
          schema:
            type: string
            format: uuid
        - $ref: ../shared/parameters.yaml#/components/parameters/PageNumber
        - $ref: ../shared/parameters.yaml#/components/parameters/PageSize
      responses:
        '200':
          description: A page of webhooks.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WebhookPage'
              example:
                count: 1
                next: null
                previous: null
                results:
                  - &webhook
                    uuid: 2ff80e91-59b5-4770-8ce4-3f0f74e6e247
                    repository: b3f20355-51f6-448c-a748-9ace9f588f94
                    provider_class: github
                    trigger_url: '{{api.apps}}/webhooks/2ff80e91-59b5-4770-8ce4-3f0f74e6e247/trigger/'
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

    post:
      operationId: createWebhook
      tags: [webhooks]
      summary: Create a webhook
      description: >-
        Creates a trigger URL for a repository. Generate a secret next, and give both to your Git host
        for push events.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WebhookRequest'
            example: &webhookRequest
              repository: b3f20355-51f6-448c-a748-9ace9f588f94
              provider_class: github
      responses:
        '201':
          description: The new webhook.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Webhook'
              example: *webhook
        '400':
          $ref: ../shared/responses.yaml#/components/responses/InvalidRequest
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  item:
    parameters:
      - $ref: '#/components/parameters/WebhookUuid'

    get:
      operationId: getWebhook
      tags: [webhooks]
      summary: Get a webhook
      description: Returns a webhook and its last dispatch, which shows whether pushes are arriving.
      responses:
        '200':
          description: The webhook.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Webhook'
              example: *webhook
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

    put:
      operationId: replaceWebhook
      tags: [webhooks]
      summary: Replace a webhook
      description: Sets a webhook's repository, provider and provider settings together.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WebhookRequest'
            example: *webhookRequest
      responses:
        '200':
          description: The webhook as it is now.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Webhook'
              example: *webhook
        '400':
          $ref: ../shared/responses.yaml#/components/responses/InvalidRequest
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

    patch:
      operationId: updateWebhook
      tags: [webhooks]
      summary: Update a webhook
      description: Changes the fields that you send, such as the provider after a move to another Git
        host.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Webhook'
            example:
              provider_class: gitlab
      responses:
        '200':
          description: The webhook as it is now.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Webhook'
              example:
                uuid: 2ff80e91-59b5-4770-8ce4-3f0f74e6e247
                repository: b3f20355-51f6-448c-a748-9ace9f588f94
                provider_class: gitlab
                trigger_url: '{{api.apps}}/webhooks/2ff80e91-59b5-4770-8ce4-3f0f74e6e247/trigger/'
        '400':
          $ref: ../shared/responses.yaml#/components/responses/InvalidRequest
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

    delete:
      operationId: deleteWebhook
      tags: [webhooks]
      summary: Delete a webhook
      description: >-
        Removes a webhook. New commits then reach the platform only when you pull the repository.
      responses:
        '204':
          description: The webhook was removed.
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  generate-secret:
    parameters:
      - $ref: '#/components/parameters/WebhookUuid'

    post:
      operationId: generateWebhookSecret
      tags: [webhooks]
      summary: Generate a webhook's secret
      description: >-
        Makes the secret with which the Git host proves that a call is its own. Enter it in the host's
        webhook settings.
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

  remote-install:
    parameters:
      - $ref: '#/components/parameters/WebhookUuid'

    post:
      operationId: installWebhookOnGitHub
      tags: [webhooks]
      summary: Install a webhook on GitHub
      description: Sets the webhook up on the Git host for you. This works only for GitHub.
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

  trigger:
    parameters:
      - $ref: '#/components/parameters/WebhookUuid'

    post:
      operationId: triggerWebhook
      tags: [webhooks]
      summary: Trigger a webhook
      description: >-
        Tells the platform that the repository has new commits. Your Git host calls this, so it is the
        one operation that needs no API token.
      security: []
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

components:
  parameters:
    WebhookUuid:
      name: uuid
      in: path
      required: true
      description: The UUID of the webhook.
      schema:
        type: string
        format: uuid
      example: 2ff80e91-59b5-4770-8ce4-3f0f74e6e247

  schemas:
    Webhook:
      type: object
      description: >-
        A Git host's way to announce pushes. It also has fields about its last dispatch. [†](/api/apps/#unknown-details "Details unknown")
      properties:
        uuid:
          type: string
          format: uuid
          description: The webhook's identifier.
          readOnly: true
        repository:
          type: string
          format: uuid
          description: The repository to pull.
        provider_class:
          type: string
          description: The kind of Git host. [†](/api/apps/#unknown-details "Details unknown")
        provider_config:
          description: The settings for that host. [†](/api/apps/#unknown-details "Details unknown")
        trigger_url:
          type: string
          format: uri
          maxLength: 200
          description: The address to give the Git host.
          readOnly: true
      additionalProperties: true

    WebhookPage:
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
                $ref: '#/components/schemas/Webhook'

    WebhookRequest:
      description: A webhook as it is sent whole, with the fields that cannot be left out.
      allOf:
        - $ref: '#/components/schemas/Webhook'
      required: [repository]
