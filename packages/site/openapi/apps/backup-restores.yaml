paths:
  collection:
    get:
      operationId: listBackupRestores
      tags: [backup-restores]
      summary: List backup restores
      description: Returns past and running restores, with who started each and how it ended.
      parameters:
        - $ref: ../shared/parameters.yaml#/components/parameters/PageNumber
        - $ref: ../shared/parameters.yaml#/components/parameters/PageSize
      responses:
        '200':
          description: A page of backup restores.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BackupRestorePage'
              example:
                count: 1
                next: null
                previous: null
                results:
                  - &backupRestore
                    uuid: bb2ac0b8-da1f-44a3-898a-f147ba43fc10
                    environment: e900e40b-c91d-4f9f-bf0a-99fed68a2e96
                    backup: 402051f4-be0c-43aa-933b-cf3ac3d6532b
                    org_membership: b46127d3-c32d-43d4-85a4-78e88b8f6593
                    started_at: '2025-03-04T11:00:00Z'
                    trigger: 0
                    finished: true
                    success: SUCCESS
                    notes: Undo the schema migration
                    service_instance_backup_restores:
                      - 0e2c266f-058d-4881-ba82-9488e75222cf
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

    post:
      operationId: restoreBackup
      tags: [backup-restores]
      summary: Restore a backup
      description: >-
        Starts overwriting service instances with a backup. What they hold now is lost, so back them up
        first. Poll the restore until `finished` is true.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BackupRestoreCreation'
            example:
              backup: 402051f4-be0c-43aa-933b-cf3ac3d6532b
              service_instance_restores:
                - service_instance_backup: 839015e4-5562-40ff-a876-1d99d01ee9c3
                  service_instance: 7123a699-d77d-4647-9a1d-8ece2c4f1c16
              notes: Undo the schema migration
      responses:
        '201':
          description: The restore, which has started.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BackupRestore'
              example:
                uuid: bb2ac0b8-da1f-44a3-898a-f147ba43fc10
                environment: e900e40b-c91d-4f9f-bf0a-99fed68a2e96
                backup: 402051f4-be0c-43aa-933b-cf3ac3d6532b
                org_membership: b46127d3-c32d-43d4-85a4-78e88b8f6593
                started_at: '2025-03-04T11:00:00Z'
                trigger: 0
                finished: false
                success: null
                notes: Undo the schema migration
                service_instance_backup_restores:
                  - 0e2c266f-058d-4881-ba82-9488e75222cf
        '400':
          $ref: ../shared/responses.yaml#/components/responses/InvalidRequest
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  item:
    parameters:
      - $ref: '#/components/parameters/RestoreUuid'

    get:
      operationId: getBackupRestore
      tags: [backup-restores]
      summary: Get a backup restore
      description: >-
        Returns a restore's progress. `PARTIAL` means that only some service instances were restored.
      responses:
        '200':
          description: The restore.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BackupRestore'
              example: *backupRestore
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

components:
  parameters:
    RestoreUuid:
      name: uuid
      in: path
      required: true
      description: The UUID of the restore.
      schema:
        type: string
        format: uuid
      example: bb2ac0b8-da1f-44a3-898a-f147ba43fc10

  schemas:
    BackupRestore:
      type: object
      description: The restoring of a backup.
      properties:
        uuid:
          type: string
          format: uuid
          description: The restore's identifier.
          readOnly: true
        environment:
          type: string
          format: uuid
          description: The environment restored into.
          readOnly: true
        backup:
          type: string
          format: uuid
          description: The backup that is restored.
          readOnly: true
        org_membership:
          type: [string, 'null']
          format: uuid
          description: The membership of the person who started it.
          readOnly: true
        started_at:
          type: string
          format: date-time
          description: When it started.
          readOnly: true
        trigger:
          type: integer
          minimum: 0
          maximum: 5
          description: What set it off. [†](/api/apps/#unknown-details "Details unknown")
          readOnly: true
        finished:
          type: boolean
          description: Whether it has ended.
          readOnly: true
        success:
          type: [string, 'null']
          enum: [SUCCESS, FAILURE, PARTIAL, null]
          description: The outcome, once it has ended.
          readOnly: true
        notes:
          type: string
          maxLength: 255
          description: Your note about it.
          readOnly: true
        service_instance_backup_restores:
          type: array
          items: {}
          description: Its parts, one for each service instance.
          readOnly: true

    ServiceInstanceRestoreTarget:
      type: object
      description: One part of a backup, and where it goes.
      required: [service_instance_backup, service_instance]
      properties:
        service_instance_backup:
          type: string
          format: uuid
          description: The part to restore.
        service_instance:
          type: string
          format: uuid
          description: The service instance to overwrite.

    BackupRestoreCreation:
      type: object
      description: What to restore, and where.
      required: [backup]
      properties:
        backup:
          type: string
          format: uuid
          description: The backup.
        service_instance_restores:
          type: array
          items:
            $ref: '#/components/schemas/ServiceInstanceRestoreTarget'
          description: Which part goes into which service instance.
          writeOnly: true
        notes:
          type: string
          maxLength: 255
          description: A note on why it was restored.

    BackupRestorePage:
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
                $ref: '#/components/schemas/BackupRestore'
