paths:
  collection:
    get:
      operationId: listContainerRegistries
      tags: [container-registries]
      summary: List container registries
      description: Returns the private registries for which your organisations have stored credentials.
      parameters:
        - $ref: ../shared/parameters.yaml#/components/parameters/PageNumber
        - $ref: ../shared/parameters.yaml#/components/parameters/PageSize
      responses:
        '200':
          description: A page of container registries.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ContainerRegistryPage'
              example:
                count: 1
                next: null
                previous: null
                results:
                  - &containerRegistry
                    uuid: a9205dcf-d4a6-47c2-8be8-be01566ff84a
                    server: registry.example.com
                    organisation: 3dda443a-e069-45b8-8a7c-2859c519e664
                    username: builds
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

    post:
      operationId: addContainerRegistry
      tags: [container-registries]
      summary: Add a container registry
      description: >-
        Stores credentials for a registry. Then give the image's full name, host included, in your Dockerfile's
        `FROM` line.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ContainerRegistryRequest'
            example: &containerRegistryRequest
              server: registry.example.com
              organisation: 3dda443a-e069-45b8-8a7c-2859c519e664
              username: builds
              password: example-registry-token
      responses:
        '201':
          description: The new registry.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ContainerRegistry'
              example: *containerRegistry
        '400':
          $ref: ../shared/responses.yaml#/components/responses/InvalidRequest
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  item:
    parameters:
      - $ref: '#/components/parameters/RegistryUuid'

    get:
      operationId: getContainerRegistry
      tags: [container-registries]
      summary: Get a container registry
      description: Returns a registry's host, organisation and user name.
      responses:
        '200':
          description: The registry.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ContainerRegistry'
              example: *containerRegistry
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

    put:
      operationId: replaceContainerRegistry
      tags: [container-registries]
      summary: Replace a container registry
      description: Sets a registry's host and credentials together.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ContainerRegistryRequest'
            example: *containerRegistryRequest
      responses:
        '200':
          description: The registry as it is now.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ContainerRegistry'
              example: *containerRegistry
        '400':
          $ref: ../shared/responses.yaml#/components/responses/InvalidRequest
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

    patch:
      operationId: updateContainerRegistry
      tags: [container-registries]
      summary: Update a container registry
      description: Changes the fields that you send. Send `password` alone to rotate a token.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ContainerRegistry'
            example:
              password: example-rotated-token
      responses:
        '200':
          description: The registry as it is now.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ContainerRegistry'
              example: *containerRegistry
        '400':
          $ref: ../shared/responses.yaml#/components/responses/InvalidRequest
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

    delete:
      operationId: deleteContainerRegistry
      tags: [container-registries]
      summary: Delete a container registry
      description: Forgets a registry's credentials. Builds can then no longer pull its private images.
      responses:
        '204':
          description: The registry was removed.
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

components:
  parameters:
    RegistryUuid:
      name: uuid
      in: path
      required: true
      description: The UUID of the registry.
      schema:
        type: string
        format: uuid
      example: a9205dcf-d4a6-47c2-8be8-be01566ff84a

  schemas:
    ContainerRegistry:
      type: object
      description: The credentials of a private registry.
      properties:
        uuid:
          type: string
          format: uuid
          description: The registry's identifier.
          readOnly: true
        server:
          type: string
          description: The registry's host.
        organisation:
          type: string
          format: uuid
          description: The organisation whose builds may use it.
        username:
          type: string
          description: The user name.
        password:
          type: string
          description: The password or access token. One that can only read is enough.
          writeOnly: true

    ContainerRegistryPage:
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
                $ref: '#/components/schemas/ContainerRegistry'

    ContainerRegistryRequest:
      description: A registry as it is sent whole, with the fields that cannot be left out.
      allOf:
        - $ref: '#/components/schemas/ContainerRegistry'
      required: [server, organisation, username, password]
