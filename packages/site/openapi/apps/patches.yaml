paths:
  collection:
    get:
      operationId: listPatches
      tags: [patches]
      summary: List patches
      description: >-
        Returns the patches for your environments. Those still to be applied have no `applied_at`.
      parameters:
        - $ref: ../shared/parameters.yaml#/components/parameters/PageNumber
        - $ref: ../shared/parameters.yaml#/components/parameters/PageSize
      responses:
        '200':
          description: A page of patches.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PatchPage'
              example:
                count: 1
                next: null
                previous: null
                results:
                  - &patch
                    uuid: e5c5e6da-e38b-484e-8cf0-bd1fb0efac03
                    author: ee11cbb1-9052-440b-87aa-c0ca060c23ee
                    environment: e900e40b-c91d-4f9f-bf0a-99fed68a2e96
                    message: Update the base image
                    body: |
                      --- a/Dockerfile
                      +++ b/Dockerfile
                      @@ -1 +1 @@
                      -FROM python:3.12
                      +FROM python:3.13
                    created_at: '2025-03-03T14:00:00Z'
                    callback_received_at: '2025-03-03T14:00:20Z'
                    applied_at: null
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

    post:
      operationId: createPatch
      tags: [patches]
      summary: Create a patch
      description: Records a patch for an environment. The code does not change until you apply it.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchRequest'
            example: &patchRequest
              environment: e900e40b-c91d-4f9f-bf0a-99fed68a2e96
              message: Update the base image
              body: |
                --- a/Dockerfile
                +++ b/Dockerfile
                @@ -1 +1 @@
                -FROM python:3.12
                +FROM python:3.13
      responses:
        '201':
          description: The new patch.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Patch'
              example: *patch
        '400':
          $ref: ../shared/responses.yaml#/components/responses/InvalidRequest
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  item:
    parameters:
      - $ref: '#/components/parameters/PatchUuid'

    get:
      operationId: getPatch
      tags: [patches]
      summary: Get a patch
      description: Returns a patch with its contents, so that you can review it before applying it.
      responses:
        '200':
          description: The patch.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Patch'
              example: *patch
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

    put:
      operationId: replacePatch
      tags: [patches]
      summary: Replace a patch
      description: Sets a patch's environment, message and contents together.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchRequest'
            example: *patchRequest
      responses:
        '200':
          description: The patch as it is now.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Patch'
              example: *patch
        '400':
          $ref: ../shared/responses.yaml#/components/responses/InvalidRequest
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

    patch:
      operationId: updatePatch
      tags: [patches]
      summary: Update a patch
      description: Changes the fields that you send, such as the message.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Patch'
            example:
              message: Move to Python 3.13
      responses:
        '200':
          description: The patch as it is now.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Patch'
              example:
                uuid: e5c5e6da-e38b-484e-8cf0-bd1fb0efac03
                author: ee11cbb1-9052-440b-87aa-c0ca060c23ee
                environment: e900e40b-c91d-4f9f-bf0a-99fed68a2e96
                message: Move to Python 3.13
                body: |
                  --- a/Dockerfile
                  +++ b/Dockerfile
                  @@ -1 +1 @@
                  -FROM python:3.12
                  +FROM python:3.13
                created_at: '2025-03-03T14:00:00Z'
                callback_received_at: '2025-03-03T14:00:20Z'
                applied_at: null
        '400':
          $ref: ../shared/responses.yaml#/components/responses/InvalidRequest
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

    delete:
      operationId: deletePatch
      tags: [patches]
      summary: Delete a patch
      description: Discards a patch that you no longer need.
      responses:
        '204':
          description: The patch was removed.
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  apply:
    parameters:
      - $ref: '#/components/parameters/PatchUuid'

    post:
      operationId: applyPatch
      tags: [patches]
      summary: Apply a patch
      description: Makes the patch's change to the environment's code. A patch can be applied only once.
      responses:
        '200':
          description: The request succeeded. [†](/api/apps/#unknown-details "Details unknown")
          content:
            application/json:
              schema:
                $ref: ../shared/schemas.yaml#/components/schemas/UndocumentedValue
              example: {}
        '400':
          description: The patch is not available yet, or has already been applied.
          content:
            application/json:
              schema:
                $ref: ../shared/schemas.yaml#/components/schemas/Error
              example: The patch is not available yet, or has already been applied.
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized
        '409':
          description: There were conflicts while applying the patch.
          content:
            application/json:
              schema:
                $ref: ../shared/schemas.yaml#/components/schemas/Error
              example: There were conflicts while applying the patch.

components:
  parameters:
    PatchUuid:
      name: uuid
      in: path
      required: true
      description: The UUID of the patch.
      schema:
        type: string
        format: uuid
      example: e5c5e6da-e38b-484e-8cf0-bd1fb0efac03

  schemas:
    Patch:
      type: object
      description: A change that can be applied to an environment's code.
      properties:
        uuid:
          type: string
          format: uuid
          description: The patch's identifier.
          readOnly: true
        author:
          description: Who made it. [†](/api/apps/#unknown-details "Details unknown")
          readOnly: true
        environment:
          type: string
          format: uuid
          description: The environment that it is for.
        message:
          type: string
          description: What the change is.
        body:
          type: string
          description: The contents of the patch.
        created_at:
          type: string
          format: date-time
          description: When it was created.
          readOnly: true
        callback_received_at:
          type: [string, 'null']
          format: date-time
          description: When its callback was received.
          readOnly: true
        applied_at:
          type: [string, 'null']
          format: date-time
          description: When it was applied, or `null` if it has not been.
          readOnly: true

    PatchPage:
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
                $ref: '#/components/schemas/Patch'

    PatchRequest:
      description: A patch as it is sent whole, with the fields that cannot be left out.
      allOf:
        - $ref: '#/components/schemas/Patch'
      required: [environment]
