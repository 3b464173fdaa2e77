paths:
  collection:
    get:
      operationId: listBuilds
      tags: [builds]
      summary: List builds
      description: Returns the image builds of your applications, each with its commit and its image.
      parameters:
        - $ref: ../shared/parameters.yaml#/components/parameters/PageNumber
        - $ref: ../shared/parameters.yaml#/components/parameters/PageSize
      responses:
        '200':
          description: A page of builds.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BuildPage'
              example:
                count: 1
                next: null
                previous: null
                results:
                  - &build
                    uuid: b0da2755-2091-4e23-9d61-5e2a747528f1
                    repository: b3f20355-51f6-448c-a748-9ace9f588f94
                    website: 3676d55f-8449-4cbe-adfc-614c1b1b62fc
                    start: '2025-03-04T09:15:04Z'
                    end: '2025-03-04T09:16:41Z'
                    git_commit: 4f2a9c1ec52a2984abaafd7c3b516503785c2072
                    docker_image: my-site:4f2a9c1
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  item:
    parameters:
      - $ref: '#/components/parameters/BuildUuid'

    get:
      operationId: getBuild
      tags: [builds]
      summary: Get a build
      description: Returns when a build ran, which commit it took and which image it made.
      responses:
        '200':
          description: The build.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Build'
              example: *build
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  cloudevent:
    parameters:
      - $ref: '#/components/parameters/BuildUuid'

    post:
      operationId: sendEventToBuild
      tags: [builds]
      summary: Send an event to a build
      description: Delivers a CloudEvent about a build to the platform.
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
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

components:
  parameters:
    BuildUuid:
      name: uuid
      in: path
      required: true
      description: The UUID of the build.
      schema:
        type: string
        format: uuid
      example: b0da2755-2091-4e23-9d61-5e2a747528f1

  schemas:
    Build:
      type: object
      description: The making of one Docker image.
      properties:
        uuid:
          type: string
          format: uuid
          description: The build's identifier.
          readOnly: true
        repository:
          type: string
          format: uuid
          description: The repository that was built.
          readOnly: true
        website:
          type: string
          format: uuid
          description: The application that it was built for.
          readOnly: true
        build_type:
          description: The kind of build. [†](/api/apps/#unknown-details "Details unknown")
          readOnly: true
        start:
          type: string
          format: date-time
          description: When it started.
          readOnly: true
        end:
          type: [string, 'null']
          format: date-time
          description: When it ended.
          readOnly: true
        git_commit:
          type: string
          description: The commit that was built.
          readOnly: true
        docker_image:
          type: string
          description: The image that it produced.
          readOnly: true

    BuildPage:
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
                $ref: '#/components/schemas/Build'
