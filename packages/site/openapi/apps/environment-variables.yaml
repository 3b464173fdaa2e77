paths:
  collection:
    get:
      operationId: listEnvironmentVariables
      tags: [environment-variables]
      summary: List environment variables
      description: >-
        Returns the variables as they are set now, which may differ from those that the running deployment
        was given.
      parameters:
        - name: uuid
          in: query
          description: Only the variable with this UUID.
          schema:
            type: string
            format: uuid
        - name: application
          in: query
          description: Only variables in this application's environments.
          schema:
            type: string
            format: uuid
        - name: environment
          in: query
          description: Only this environment's variables.
          schema:
            type: string
            format: uuid
        - name: name
          in: query
          description: Only variables with this name.
          schema:
            type: string
        - name: environment_slug
          in: query
          description: Only variables of environments with this slug, such as `live`.
          schema:
            type: string
        - name: is_sensitive
          in: query
          description: Only variables that are, or are not, sensitive.
          schema:
            type: boolean
        - name: is_read_only
          in: query
          description: Only variables that are, or are not, read-only.
          schema:
            type: boolean
        - $ref: ../shared/parameters.yaml#/components/parameters/PageNumber
        - $ref: ../shared/parameters.yaml#/components/parameters/PageSize
      responses:
        '200':
          description: A page of environment variables.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EnvironmentVariablePage'
              example:
                count: 1
                next: null
                previous: null
                results:
                  - &environmentVariable
                    uuid: e04aa510-4d08-4e4a-91d2-41391941ba26
                    name: DJANGO_DEBUG
                    environment: e900e40b-c91d-4f9f-bf0a-99fed68a2e96
                    value: 'True'
                    order: 0
                    is_sensitive: false
                    is_read_only: false
                    is_pattern_replacement_active: false
                    date_created: '2025-01-14T10:30:00Z'
                    date_modified: '2025-03-04T09:10:00Z'
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

    post:
      operationId: createEnvironmentVariable
      tags: [environment-variables]
      summary: Create an environment variable
      description: Adds a variable to one environment. Deploy the environment to pass it to the containers.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EnvironmentVariableRequest'
            example: &environmentVariableRequest
              name: DJANGO_DEBUG
              environment: e900e40b-c91d-4f9f-bf0a-99fed68a2e96
              value: 'True'
              order: 0
              is_sensitive: false
              is_pattern_replacement_active: false
      responses:
        '201':
          description: The new variable.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EnvironmentVariable'
              example: *environmentVariable
        '400':
          $ref: ../shared/responses.yaml#/components/responses/InvalidRequest
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  item:
    parameters:
      - $ref: '#/components/parameters/VariableUuid'

    get:
      operationId: getEnvironmentVariable
      tags: [environment-variables]
      summary: Get an environment variable
      description: Returns one variable with its flags and its place in the order.
      responses:
        '200':
          description: The variable.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EnvironmentVariable'
              example: *environmentVariable
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

    put:
      operationId: replaceEnvironmentVariable
      tags: [environment-variables]
      summary: Replace an environment variable
      description: >-
        Sets a variable's name, value and flags together. Running containers keep the old value until
        the next deployment.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EnvironmentVariableRequest'
            example: *environmentVariableRequest
      responses:
        '200':
          description: The variable as it is now.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EnvironmentVariable'
              example: *environmentVariable
        '400':
          $ref: ../shared/responses.yaml#/components/responses/InvalidRequest
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

    patch:
      operationId: updateEnvironmentVariable
      tags: [environment-variables]
      summary: Update an environment variable
      description: >-
        Changes the fields that you send, such as the value alone. Deploy the environment afterwards.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EnvironmentVariable'
            example:
              value: 'False'
      responses:
        '200':
          description: The variable as it is now.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EnvironmentVariable'
              example:
                uuid: e04aa510-4d08-4e4a-91d2-41391941ba26
                name: DJANGO_DEBUG
                environment: e900e40b-c91d-4f9f-bf0a-99fed68a2e96
                value: 'False'
                order: 0
                is_sensitive: false
                is_read_only: false
                is_pattern_replacement_active: false
                date_created: '2025-01-14T10:30:00Z'
                date_modified: '2025-03-04T09:10:00Z'
        '400':
          $ref: ../shared/responses.yaml#/components/responses/InvalidRequest
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

    delete:
      operationId: deleteEnvironmentVariable
      tags: [environment-variables]
      summary: Delete an environment variable
      description: Removes a variable. Containers that are running keep it until the next deployment.
      responses:
        '204':
          description: The variable was removed.
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  move-after:
    parameters:
      - $ref: '#/components/parameters/VariableUuid'

    post:
      operationId: moveVariableAfterAnother
      tags: [environment-variables]
      summary: Move a variable after another
      description: Reorders an environment's variables so that this one follows `target`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EnvironmentVariableMove'
            example: &environmentVariableMoveRequest
              target: aec3e7fc-6faf-418e-8ac1-c3a38c442814
      responses:
        '200':
          description: The request succeeded. [†](/api/apps/#unknown-details "Details unknown")
          content:
            application/json:
              schema:
                $ref: ../shared/schemas.yaml#/components/schemas/UndocumentedValue
              example: {}
        '400':
          $ref: ../shared/responses.yaml#/components/responses/InvalidRequest
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  move-before:
    parameters:
      - $ref: '#/components/parameters/VariableUuid'

    post:
      operationId: moveVariableBeforeAnother
      tags: [environment-variables]
      summary: Move a variable before another
      description: Reorders an environment's variables so that this one precedes `target`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EnvironmentVariableMove'
            example: *environmentVariableMoveRequest
      responses:
        '200':
          description: The request succeeded. [†](/api/apps/#unknown-details "Details unknown")
          content:
            application/json:
              schema:
                $ref: ../shared/schemas.yaml#/components/schemas/UndocumentedValue
              example: {}
        '400':
          $ref: ../shared/responses.yaml#/components/responses/InvalidRequest
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

components:
  parameters:
    VariableUuid:
      name: uuid
      in: path
      required: true
      description: The UUID of the variable.
      schema:
        type: string
        format: uuid
      example: e04aa510-4d08-4e4a-91d2-41391941ba26

  schemas:
    EnvironmentVariable:
      type: object
      description: A name and value that an environment's containers receive.
      properties:
        uuid:
          type: string
          format: uuid
          description: The variable's identifier.
          readOnly: true
        name:
          type: string
          minLength: 1
          maxLength: 255
          description: The name. It overrides a built-in variable of the same name.
        environment:
          type: string
          format: uuid
          description: The environment that receives it.
        value:
          type: string
          maxLength: 10000
          description: The value. Spaces around it are kept.
        order:
          type: integer
          minimum: 0
          maximum: 32767
          description: Its place among the environment's variables.
        is_sensitive:
          type: boolean
          description: Whether the value is a secret.
        is_read_only:
          type: boolean
          description: Whether the variable is protected from changes.
          readOnly: true
        is_pattern_replacement_active:
          type: boolean
          description: Whether patterns in the value are replaced. [†](/api/apps/#unknown-details "Details unknown")
        date_created:
          type: string
          format: date-time
          description: When it was created.
          readOnly: true
        date_modified:
          type: string
          format: date-time
          description: When it last changed.
          readOnly: true

    EnvironmentVariableMove:
      type: object
      description: Where to move a variable.
      required: [target]
      properties:
        target:
          type: string
          format: uuid
          description: The variable to place it next to.

    EnvironmentVariablePage:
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
                $ref: '#/components/schemas/EnvironmentVariable'

    EnvironmentVariableRequest:
      description: A variable as it is sent whole, with the fields that cannot be left out.
      allOf:
        - $ref: '#/components/schemas/EnvironmentVariable'
      required: [name, environment]
