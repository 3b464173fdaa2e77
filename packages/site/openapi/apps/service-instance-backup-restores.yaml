paths:
  collection:
    get:
      operationId: listServiceInstanceRestores
      tags: [service-instance-backup-restores]
      summary: List service instance restores
      description: Returns the parts of your restores, each with its timing and errors.
      parameters:
        - $ref: ../shared/parameters.yaml#/components/parameters/PageNumber
        - $ref: ../shared/parameters.yaml#/components/parameters/PageSize
      responses:
        '200':
          description: A page of service instance restores.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ServiceInstanceBackupRestorePage'
              example:
                count: 1
                next: null
                previous: null
                results:
                  - &serviceInstanceBackupRestore
                    uuid: 0e2c266f-058d-4881-ba82-9488e75222cf
                    size: 48213504
                    errors: []
                    queued_at: '2025-03-04T11:00:00Z'
                    started_at: '2025-03-04T11:00:02Z'
                    ended_at: '2025-03-04T11:01:10Z'
                    service_prefix: DEFAULT
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  item:
    parameters:
      - $ref: '#/components/parameters/ServiceInstanceRestoreUuid'

    get:
      operationId: getServiceInstanceRestore
      tags: [service-instance-backup-restores]
      summary: Get a service instance restore
      description: >-
        Returns one part of a restore. After a `PARTIAL` restore, `errors` says why this part failed,
        if it did.
      responses:
        '200':
          description: The service instance restore.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ServiceInstanceBackupRestore'
              example: *serviceInstanceBackupRestore
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

components:
  parameters:
    ServiceInstanceRestoreUuid:
      name: uuid
      in: path
      required: true
      description: The UUID of the service instance restore.
      schema:
        type: string
        format: uuid
      example: 0e2c266f-058d-4881-ba82-9488e75222cf

  schemas:
    ServiceInstanceBackupRestore:
      type: object
      description: >-
        One service instance's part of a restore. The exact names of its time fields are unconfirmed.
      properties:
        uuid:
          type: string
          format: uuid
          description: The service instance restore's identifier.
          readOnly: true
        size:
          type: [integer, 'null']
          description: The size of the data. [†](/api/apps/#unknown-details "Details unknown")
          readOnly: true
        errors:
          type: array
          items:
            type: string
            maxLength: 100
          description: What went wrong, if anything.
          readOnly: true
        queued_at:
          type: [string, 'null']
          format: date-time
          description: When it was queued.
          readOnly: true
        started_at:
          type: [string, 'null']
          format: date-time
          description: When it started.
          readOnly: true
        ended_at:
          type: [string, 'null']
          format: date-time
          description: When it ended.
          readOnly: true
        service_prefix:
          type: string
          maxLength: 32
          description: The prefix of the service instance.
          readOnly: true

    ServiceInstanceBackupRestorePage:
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
                $ref: '#/components/schemas/ServiceInstanceBackupRestore'
