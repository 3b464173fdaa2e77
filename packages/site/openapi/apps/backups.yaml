paths:
  collection:
    get:
      operationId: listBackups
      tags: [backups]
      summary: List backups
      description: >-
        Returns manual and automatic backups, each with its state and the date on which it will be deleted.
      parameters:
        - $ref: ../shared/parameters.yaml#/components/parameters/PageNumber
        - $ref: ../shared/parameters.yaml#/components/parameters/PageSize
      responses:
        '200':
          description: A page of backups.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BackupPage'
              example:
                count: 1
                next: null
                previous: null
                results:
                  - &backup
                    uuid: 402051f4-be0c-43aa-933b-cf3ac3d6532b
                    environment: e900e40b-c91d-4f9f-bf0a-99fed68a2e96
                    org_membership: b46127d3-c32d-43d4-85a4-78e88b8f6593
                    created: '2025-03-04T08:45:00Z'
                    notes: Before the schema migration
                    trigger: MANUAL
                    state: COMPLETED
                    size: 48213504
                    service_instance_backups:
                      - 839015e4-5562-40ff-a876-1d99d01ee9c3
                    scheduled_for_deletion_at: '2025-04-03T08:45:00Z'
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

    post:
      operationId: createBackup
      tags: [backups]
      summary: Create a backup
      description: >-
        Starts backing up an environment's services. Poll the backup until its `state` is `COMPLETED`,
        then check `success`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BackupCreation'
            example:
              environment: e900e40b-c91d-4f9f-bf0a-99fed68a2e96
              services:
                - 7123a699-d77d-4647-9a1d-8ece2c4f1c16
              notes: Before the schema migration
              scheduled_for_deletion_at: '2025-04-03T08:45:00Z'
      responses:
        '201':
          description: The backup, which is waiting to start.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Backup'
              example:
                uuid: 402051f4-be0c-43aa-933b-cf3ac3d6532b
                environment: e900e40b-c91d-4f9f-bf0a-99fed68a2e96
                org_membership: b46127d3-c32d-43d4-85a4-78e88b8f6593
                created: '2025-03-04T08:45:00Z'
                notes: Before the schema migration
                trigger: MANUAL
                state: WAITING
                size: null
                service_instance_backups:
                  - 839015e4-5562-40ff-a876-1d99d01ee9c3
                scheduled_for_deletion_at: '2025-04-03T08:45:00Z'
        '400':
          $ref: ../shared/responses.yaml#/components/responses/InvalidRequest
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  upload:
    post:
      operationId: uploadBackup
      tags: [backups]
      summary: Upload a backup
      description: >-
        Prepares a backup made from files of your own. Upload each file as the reply directs, send a POST
        request to its `finish_url`, and then restore the backup.
      requestBody:
        description: An object. [†](/api/apps/#unknown-details "Details unknown")
        content:
          application/json:
            schema:
              $ref: ../shared/schemas.yaml#/components/schemas/UndocumentedObject
            example: {}
      responses:
        '200':
          description: The new backup, and where to upload its files.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BackupUpload'
              example:
                uuid: 402051f4-be0c-43aa-933b-cf3ac3d6532b
                results:
                  7123a699-d77d-4647-9a1d-8ece2c4f1c16:
                    finish_url: 'https://{{hosts.api}}/uploads/839015e4-5562-40ff-a876-1d99d01ee9c3/finish/'
                    upload_parameters: {}
        '400':
          description: The upload cannot be prepared. [†](/api/apps/#unknown-details "Details unknown")
          content:
            application/json:
              schema:
                $ref: ../shared/schemas.yaml#/components/schemas/Error
              example: The upload cannot be prepared.
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  item:
    parameters:
      - $ref: '#/components/parameters/BackupUuid'

    get:
      operationId: getBackup
      tags: [backups]
      summary: Get a backup
      description: Returns a backup's state and its parts. You need the parts to download or restore it.
      responses:
        '200':
          description: The backup.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Backup'
              example: *backup
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

components:
  parameters:
    BackupUuid:
      name: uuid
      in: path
      required: true
      description: The UUID of the backup.
      schema:
        type: string
        format: uuid
      example: 402051f4-be0c-43aa-933b-cf3ac3d6532b

  schemas:
    Backup:
      type: object
      description: A copy of an environment's data at one time.
      properties:
        uuid:
          type: string
          format: uuid
          description: The backup's identifier.
          readOnly: true
        environment:
          type: string
          format: uuid
          description: The environment that was backed up.
          readOnly: true
        org_membership:
          type: [string, 'null']
          format: uuid
          description: The membership of the person who asked for it.
          readOnly: true
        tags:
          description: The backup's tags. [†](/api/apps/#unknown-details "Details unknown")
          readOnly: true
        created:
          type: string
          format: date-time
          description: When it was asked for.
          readOnly: true
        notes:
          type: string
          maxLength: 255
          description: Your note about it.
          readOnly: true
        trigger:
          type: string
          enum: [MANUAL, DEPLOYMENT, SCHEDULE, UPLOAD, MAINTENANCE, RESTORE]
          description: What set it off.
          readOnly: true
        state:
          type: string
          enum: [WAITING, WORKING, COMPLETED]
          description: 'How far it has got. `COMPLETED` says only that it has ended: see `success`.'
          readOnly: true
        size:
          type: [integer, 'null']
          description: Its size. [†](/api/apps/#unknown-details "Details unknown")
          readOnly: true
        meta_information:
          description: Further information about it. [†](/api/apps/#unknown-details "Details unknown")
          readOnly: true
        service_instance_backups:
          type: array
          items: {}
          description: Its parts, one for each service instance.
          readOnly: true
        scheduled_for_deletion_at:
          type: [string, 'null']
          format: date-time
          description: When it will be deleted.
          readOnly: true
        success:
          description: Whether it succeeded. [†](/api/apps/#unknown-details "Details unknown")
          readOnly: true

    BackupCreation:
      type: object
      description: What to back up.
      required: [environment]
      properties:
        environment:
          type: string
          format: uuid
          description: The environment.
        services:
          type: array
          items:
            type: string
            format: uuid
          description: The service instances to include.
          writeOnly: true
        notes:
          type: string
          maxLength: 255
          description: A note, to tell the backup from others.
        scheduled_for_deletion_at:
          type: [string, 'null']
          format: date-time
          description: When to delete it.

    BackupUploadTarget:
      type: object
      description: Where to upload the data of one service.
      properties:
        handler:
          type: string
          description: The means of upload. [†](/api/apps/#unknown-details "Details unknown")
        finish_url:
          type: string
          format: uri
          maxLength: 200
          description: Where to send a POST request once the file is uploaded.
        upload_parameters:
          description: What the handler needs for the upload. [†](/api/apps/#unknown-details "Details unknown")

    BackupUpload:
      type: object
      description: A backup that waits for its files.
      properties:
        uuid:
          type: string
          format: uuid
          description: The new backup.
          readOnly: true
        results:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/BackupUploadTarget'
          description: An upload target for each service.
          readOnly: true

    BackupPage:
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
                $ref: '#/components/schemas/Backup'
