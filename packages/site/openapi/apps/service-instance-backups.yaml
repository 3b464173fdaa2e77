paths:
  collection:
    get:
      operationId: listServiceInstanceBackups
      tags: [service-instance-backups]
      summary: List service instance backups
      description: Returns the parts of your backups, each with its size and timing.
      parameters:
        - $ref: ../shared/parameters.yaml#/components/parameters/PageNumber
        - $ref: ../shared/parameters.yaml#/components/parameters/PageSize
      responses:
        '200':
          description: A page of service instance backups.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ServiceInstanceBackupPage'
              example:
                count: 1
                next: null
                previous: null
                results:
                  - &serviceInstanceBackup
                    uuid: 839015e4-5562-40ff-a876-1d99d01ee9c3
                    size: 48213504
                    errors: []
                    queued_at: '2025-03-04T08:45:00Z'
                    started_at: '2025-03-04T08:45:03Z'
                    ended_at: '2025-03-04T08:45:41Z'
                    service_prefix: DEFAULT
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  item:
    parameters:
      - $ref: '#/components/parameters/ServiceInstanceBackupUuid'

    get:
      operationId: getServiceInstanceBackup
      tags: [service-instance-backups]
      summary: Get a service instance backup
      description: Returns one part of a backup. When a backup has failed, `errors` says why.
      responses:
        '200':
          description: The service instance backup.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ServiceInstanceBackup'
              example: *serviceInstanceBackup
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

components:
  parameters:
    ServiceInstanceBackupUuid:
      name: uuid
      in: path
      required: true
      description: The UUID of the service instance backup.
      schema:
        type: string
        format: uuid
      example: 839015e4-5562-40ff-a876-1d99d01ee9c3

  schemas:
    ServiceInstanceBackup:
      type: object
      description: >-
        One service instance's part of a backup. The exact names of its time fields are unconfirmed.
      properties:
        uuid:
          type: string
          format: uuid
          description: The service instance backup's identifier.
          readOnly: true
        size:
          type: [integer, 'null']
          description: Its size. [†](/api/apps/#unknown-details "Details unknown")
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

    ServiceInstanceBackupPage:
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
                $ref: '#/components/schemas/ServiceInstanceBackup'
