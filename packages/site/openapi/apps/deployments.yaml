paths:
  collection:
    get:
      operationId: listDeployments
      tags: [deployments]
      summary: List deployments
      description: Returns past and running deployments. Filter by `is_success` to find those that failed.
      parameters:
        - name: environment
          in: query
          description: Only this environment's deployments.
          schema:
            type: string
            format: uuid
        - name: application
          in: query
          description: Only this application's deployments.
          schema:
            type: string
            format: uuid
        - name: organisation
          in: query
          description: Only deployments in this organisation.
          schema:
            type: string
            format: uuid
        - name: task
          in: query
          description: Only the deployment that belongs to this task.
          schema:
            type: string
        - name: is_success
          in: query
          description: Only deployments that succeeded, or only those that did not.
          schema:
            type: boolean
        - $ref: ../shared/parameters.yaml#/components/parameters/PageNumber
        - $ref: ../shared/parameters.yaml#/components/parameters/PageSize
      responses:
        '200':
          description: A page of deployments.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DeploymentPage'
              example:
                count: 1
                next: null
                previous: null
                results:
                  - &deployment
                    uuid: 06e5c0d0-f9ea-4d95-a5e5-f9dc4f6f37cf
                    environment: e900e40b-c91d-4f9f-bf0a-99fed68a2e96
                    region: 960db2ed-8220-4a97-86b9-7775a4269378
                    org_membership: b46127d3-c32d-43d4-85a4-78e88b8f6593
                    started_at: '2025-03-04T09:15:00Z'
                    ended_at: '2025-03-04T09:17:24Z'
                    status: finished
                    is_usable: true
                    success: true
                    git_commit: 4f2a9c1ec52a2984abaafd7c3b516503785c2072
                    percent: 100
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

    post:
      operationId: createDeployment
      tags: [deployments]
      summary: Create a deployment
      description: >-
        Starts deploying an environment and replies at once. Poll the deployment until `success` is no
        longer `null`. Changes to variables, domains, cron jobs, services and the subscription take effect
        with it.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DeploymentCreation'
            example:
              environment: e900e40b-c91d-4f9f-bf0a-99fed68a2e96
              build_mode: AUTO
              provision_services: true
      responses:
        '201':
          description: The deployment, which has started.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Deployment'
              example:
                uuid: 06e5c0d0-f9ea-4d95-a5e5-f9dc4f6f37cf
                environment: e900e40b-c91d-4f9f-bf0a-99fed68a2e96
                region: 960db2ed-8220-4a97-86b9-7775a4269378
                org_membership: b46127d3-c32d-43d4-85a4-78e88b8f6593
                started_at: '2025-03-04T09:15:00Z'
                ended_at: null
                status: queued
                is_usable: false
                success: null
                git_commit: 4f2a9c1ec52a2984abaafd7c3b516503785c2072
                percent: 0
        '400':
          $ref: ../shared/responses.yaml#/components/responses/InvalidRequest
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  bulk-deploy:
    post:
      operationId: deployManyEnvironments
      tags: [deployments]
      summary: Deploy many environments
      description: >-
        Deploys every environment that matches the filters, such as the `live` environments of all an
        application's mirrors. The filters go in the query, and there is no body. List environments with
        the same filters first to see what will be deployed.
      parameters:
        - name: limit
          in: query
          description: The most environments to deploy.
          schema:
            type: integer
        - name: build_mode
          in: query
          description: >-
            `AUTO` reuses an image when it can, `ADOPT` takes the image of `adopt_deployment`, and `FORCE`
            always builds.
          schema:
            type: string
            enum: [AUTO, ADOPT, FORCE]
            default: AUTO
        - name: adopt_deployment
          in: query
          description: The deployment whose image to use, with `ADOPT`.
          schema:
            type: string
            format: uuid
        - name: application
          in: query
          description: Deploy only this application's environments.
          schema:
            type: string
            format: uuid
        - name: organisation
          in: query
          description: Deploy only environments in this organisation.
          schema:
            type: string
            format: uuid
        - name: related_to_application
          in: query
          description: Deploy only applications related to this one, such as its mirrors.
          schema:
            type: string
            format: uuid
        - name: with_pending_commits
          in: query
          description: Deploy only environments that have, or do not have, new commits.
          schema:
            type: boolean
        - name: is_mirror
          in: query
          description: Deploy only mirrors, or only other applications.
          schema:
            type: boolean
        - name: copy_type
          in: query
          description: Deploy only copies of this kind.
          schema:
            type: string
            enum: [COPY, FORK, MIRROR]
        - name: slug
          in: query
          description: Deploy only environments with this slug, such as `live`.
          schema:
            type: string
        - name: o
          in: query
          description: Order the environments by application. A leading `-` reverses the order.
          schema:
            type: string
            enum: [application, -application]
        - name: deploying
          in: query
          description: Deploy only environments that are, or are not, being deployed already.
          schema:
            type: boolean
        - name: last_deployment_failed
          in: query
          description: Set to `true` to retry only the environments that failed.
          schema:
            type: boolean
        - name: deployed
          in: query
          description: Deploy only environments that are, or are not, deployed at present.
          schema:
            type: boolean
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

  item:
    parameters:
      - $ref: '#/components/parameters/DeploymentUuid'

    get:
      operationId: getDeployment
      tags: [deployments]
      summary: Get a deployment
      description: >-
        Returns a deployment's progress and outcome. `percent` rises while it runs, and `success` is `null`
        until it ends.
      responses:
        '200':
          description: The deployment.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Deployment'
              example: *deployment
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

    patch:
      operationId: updateDeployment
      tags: [deployments]
      summary: Update a deployment
      description: Changes the recorded `status`, `is_usable` or `success` of a deployment.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Deployment'
            example:
              is_usable: false
      responses:
        '200':
          description: The deployment as it is now.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Deployment'
              example:
                uuid: 06e5c0d0-f9ea-4d95-a5e5-f9dc4f6f37cf
                environment: e900e40b-c91d-4f9f-bf0a-99fed68a2e96
                region: 960db2ed-8220-4a97-86b9-7775a4269378
                org_membership: b46127d3-c32d-43d4-85a4-78e88b8f6593
                started_at: '2025-03-04T09:15:00Z'
                ended_at: '2025-03-04T09:17:24Z'
                status: finished
                is_usable: false
                success: true
                git_commit: 4f2a9c1ec52a2984abaafd7c3b516503785c2072
                percent: 100
        '400':
          $ref: ../shared/responses.yaml#/components/responses/InvalidRequest
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  environment-variables:
    parameters:
      - $ref: '#/components/parameters/DeploymentUuid'

    get:
      operationId: getDeploymentVariables
      tags: [deployments]
      summary: Get a deployment's variables
      description: Returns the environment variables as they were when this deployment was made.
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

  logs:
    parameters:
      - $ref: '#/components/parameters/DeploymentUuid'

    get:
      operationId: getDeploymentLog
      tags: [deployments]
      summary: Get a deployment's log
      description: >-
        Returns the output of the build and release. When a deployment fails, read this from the end.
        What the application logs once it is running is in the environment's logs.
      responses:
        '200':
          description: The log.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DeploymentLog'
              example:
                uuid: 06e5c0d0-f9ea-4d95-a5e5-f9dc4f6f37cf
                logs: |
                  Building the image
                  Running: python manage.py migrate
                  Starting containers
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized
        '404':
          description: The deployment or its log was not found.
          content:
            application/json:
              schema:
                $ref: ../shared/schemas.yaml#/components/schemas/Error
              example: Not found.

components:
  parameters:
    DeploymentUuid:
      name: uuid
      in: path
      required: true
      description: The UUID of the deployment.
      schema:
        type: string
        format: uuid
      example: 06e5c0d0-f9ea-4d95-a5e5-f9dc4f6f37cf

  schemas:
    Deployment:
      type: object
      description: One attempt to release an environment.
      properties:
        uuid:
          type: string
          format: uuid
          description: The deployment's identifier.
          readOnly: true
        environment:
          type: string
          format: uuid
          description: The environment deployed.
          readOnly: true
        region:
          type: string
          format: uuid
          description: The region in which it ran.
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
        ended_at:
          type: [string, 'null']
          format: date-time
          description: When it ended, or `null` while it runs.
          readOnly: true
        duration:
          description: How long it took. [†](/api/apps/#unknown-details "Details unknown")
          readOnly: true
        status:
          type: string
          description: The step that it has reached. [†](/api/apps/#unknown-details "Details unknown")
        is_usable:
          type: boolean
          description: Whether the deployment can be used.
        success:
          type: [boolean, 'null']
          description: Whether it succeeded, or `null` until it has finished.
        git_commit:
          type: string
          description: The commit deployed.
          readOnly: true
        environment_variables:
          description: The variables that it was given. [†](/api/apps/#unknown-details "Details unknown")
          readOnly: true
        percent:
          type: number
          description: How far it has got, as a percentage.
          readOnly: true

    DeploymentCreation:
      type: object
      description: What to deploy, and how.
      required: [environment]
      properties:
        environment:
          type: string
          format: uuid
          description: The environment to deploy.
        build_mode:
          type: string
          enum: [AUTO, ADOPT, FORCE]
          default: AUTO
          description: >-
            `AUTO` reuses an image when it can, `ADOPT` takes the image of `adopt_deployment`, and `FORCE`
            always builds.
          writeOnly: true
        copy_from:
          type: string
          format: uuid
          description: Another environment whose data to copy.
          writeOnly: true
        adopt_deployment:
          type: string
          format: uuid
          description: The deployment whose image to use, with `ADOPT`.
          writeOnly: true
        provision_services:
          type: boolean
          default: true
          description: Whether to provision the environment's new services.
          writeOnly: true

    DeploymentLog:
      type: object
      description: The output of a deployment.
      properties:
        uuid:
          type: string
          format: uuid
          description: The deployment.
          readOnly: true
        logs:
          description: >-
            The output of the build, the release commands and the start of the containers. [†](/api/apps/#unknown-details "Details unknown")
          readOnly: true

    DeploymentPage:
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
                $ref: '#/components/schemas/Deployment'
