paths:
  collection:
    get:
      operationId: listServiceInstances
      tags: [service-instances]
      summary: List service instances
      description: Returns the service instances of your environments, each with its status and prefix.
      parameters:
        - $ref: ../shared/parameters.yaml#/components/parameters/PageNumber
        - $ref: ../shared/parameters.yaml#/components/parameters/PageSize
      responses:
        '200':
          description: A page of service instances.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ServiceInstancePage'
              example:
                count: 1
                next: null
                previous: null
                results:
                  - &serviceInstance
                    uuid: 7123a699-d77d-4647-9a1d-8ece2c4f1c16
                    environment: e900e40b-c91d-4f9f-bf0a-99fed68a2e96
                    region: 960db2ed-8220-4a97-86b9-7775a4269378
                    service: aaabf0d3-9951-43e6-83e8-a7911df524c2
                    service_status: ATTACHED
                    prefix: DEFAULT
                    type: DATABASE
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

    post:
      operationId: createServiceInstance
      tags: [service-instances]
      summary: Create a service instance
      description: >-
        Adds a service to an environment. The next deployment provisions and attaches it. To load data
        into it before then, provision it yourself.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ServiceInstanceRequest'
            example: &serviceInstanceRequest
              environment: e900e40b-c91d-4f9f-bf0a-99fed68a2e96
              region: 960db2ed-8220-4a97-86b9-7775a4269378
              service: aaabf0d3-9951-43e6-83e8-a7911df524c2
              prefix: DEFAULT
      responses:
        '201':
          description: The new service instance.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ServiceInstance'
              example:
                uuid: 7123a699-d77d-4647-9a1d-8ece2c4f1c16
                environment: e900e40b-c91d-4f9f-bf0a-99fed68a2e96
                region: 960db2ed-8220-4a97-86b9-7775a4269378
                service: aaabf0d3-9951-43e6-83e8-a7911df524c2
                service_status: NEW
                prefix: DEFAULT
                type: DATABASE
        '400':
          $ref: ../shared/responses.yaml#/components/responses/InvalidRequest
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  item:
    parameters:
      - $ref: '#/components/parameters/ServiceInstanceUuid'

    get:
      operationId: getServiceInstance
      tags: [service-instances]
      summary: Get a service instance
      description: >-
        Returns one instance. Poll it to follow `service_status` after provisioning, attaching or detaching.
      responses:
        '200':
          description: The service instance.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ServiceInstance'
              example: *serviceInstance
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

    put:
      operationId: replaceServiceInstance
      tags: [service-instances]
      summary: Replace a service instance
      description: >-
        Sets all of an instance's editable fields. The application sees the change at the next deployment.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ServiceInstanceRequest'
            example: *serviceInstanceRequest
      responses:
        '200':
          description: The service instance as it is now.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ServiceInstance'
              example: *serviceInstance
        '400':
          $ref: ../shared/responses.yaml#/components/responses/InvalidRequest
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

    patch:
      operationId: updateServiceInstance
      tags: [service-instances]
      summary: Update a service instance
      description: >-
        Changes the fields that you send. Swapping the prefixes of two instances is how you switch an
        application to a new database.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ServiceInstance'
            example:
              prefix: OLD
      responses:
        '200':
          description: The service instance as it is now.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ServiceInstance'
              example:
                uuid: 7123a699-d77d-4647-9a1d-8ece2c4f1c16
                environment: e900e40b-c91d-4f9f-bf0a-99fed68a2e96
                region: 960db2ed-8220-4a97-86b9-7775a4269378
                service: aaabf0d3-9951-43e6-83e8-a7911df524c2
                service_status: ATTACHED
                prefix: OLD
                type: DATABASE
        '400':
          $ref: ../shared/responses.yaml#/components/responses/InvalidRequest
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

    delete:
      operationId: deleteServiceInstance
      tags: [service-instances]
      summary: Delete a service instance
      description: Destroys an instance and its data. Detach it and deploy first.
      responses:
        '204':
          description: The service instance was removed.
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized
        '409':
          description: 'The action cannot be performed: the instance is attached or pending attachment.'
          content:
            application/json:
              schema:
                $ref: ../shared/schemas.yaml#/components/schemas/Error
              example: 'The action cannot be performed: the instance is attached or pending attachment.'

  attach:
    parameters:
      - $ref: '#/components/parameters/ServiceInstanceUuid'

    post:
      operationId: attachServiceInstance
      tags: [service-instances]
      summary: Attach a service instance
      description: Marks an instance to be connected to its environment at the next deployment.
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
        '409':
          description: >-
            The action cannot be performed in the instance's present status. [†](/api/apps/#unknown-details "Details unknown")
          content:
            application/json:
              schema:
                $ref: ../shared/schemas.yaml#/components/schemas/Error
              example: The action cannot be performed in the instance's present status.

  detach:
    parameters:
      - $ref: '#/components/parameters/ServiceInstanceUuid'

    post:
      operationId: detachServiceInstance
      tags: [service-instances]
      summary: Detach a service instance
      description: Marks an instance to be disconnected at the next deployment. Its data is kept.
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
        '409':
          description: >-
            The action cannot be performed in the instance's present status. [†](/api/apps/#unknown-details "Details unknown")
          content:
            application/json:
              schema:
                $ref: ../shared/schemas.yaml#/components/schemas/Error
              example: The action cannot be performed in the instance's present status.

  provision:
    parameters:
      - $ref: '#/components/parameters/ServiceInstanceUuid'

    post:
      operationId: provisionServiceInstance
      tags: [service-instances]
      summary: Provision a service instance
      description: >-
        Creates the database, bucket, index or queue without a deployment. The status must be `NEW` or
        `PROVISIONING_FAILED`, and the environment must not be in the middle of a deployment.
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
        '409':
          description: Provisioning is already ongoing or has finished.
          content:
            application/json:
              schema:
                $ref: ../shared/schemas.yaml#/components/schemas/Error
              example: Provisioning is already ongoing or has finished.

components:
  parameters:
    ServiceInstanceUuid:
      name: uuid
      in: path
      required: true
      description: The UUID of the service instance.
      schema:
        type: string
        format: uuid
      example: 7123a699-d77d-4647-9a1d-8ece2c4f1c16

  schemas:
    ServiceInstance:
      type: object
      description: One environment's instance of a service.
      properties:
        uuid:
          type: string
          format: uuid
          description: The service instance's identifier.
          readOnly: true
        environment:
          type: string
          format: uuid
          description: The environment that uses it.
        region:
          type: string
          format: uuid
          description: The region in which it runs.
        service:
          type: string
          format: uuid
          description: The service of which it is an instance.
        service_status:
          type: string
          enum:
            - NEW
            - PROVISIONING
            - PROVISIONING_FAILED
            - PENDING_ATTACHMENT
            - ATTACHED
            - PENDING_DETACHMENT
            - DETACHED
            - PENDING_DELETION
            - DELETED
          description: Its current state. [†](/api/apps/#unknown-details "Details unknown")
          readOnly: true
        prefix:
          type: string
          minLength: 1
          maxLength: 32
          default: DEFAULT
          description: >-
            Starts the names of its variables, as in `DEFAULT_DATABASE_DSN`, and tells instances of one
            type apart.
        type:
          type: string
          enum: [DATABASE, STORAGE, SEARCH, AMQP]
          description: The type of its service.
          readOnly: true
        environment_variables:
          description: The variables that it gives the environment. [†](/api/apps/#unknown-details "Details unknown")
          readOnly: true

    ServiceInstancePage:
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
                $ref: '#/components/schemas/ServiceInstance'

    ServiceInstanceRequest:
      description: A service instance as it is sent whole, with the fields that cannot be left out.
      allOf:
        - $ref: '#/components/schemas/ServiceInstance'
      required: [environment, service]
