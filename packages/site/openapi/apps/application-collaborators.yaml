paths:
  collection:
    get:
      operationId: listApplicationCollaborators
      tags: [application-collaborators]
      summary: List an application's collaborators
      description: Returns the members who have been added to one application.
      parameters:
        - name: application
          in: query
          required: true
          description: The application whose collaborators to list.
          schema:
            type: string
            format: uuid
          example: 3676d55f-8449-4cbe-adfc-614c1b1b62fc
        - $ref: ../shared/parameters.yaml#/components/parameters/PageNumber
        - $ref: ../shared/parameters.yaml#/components/parameters/PageSize
      responses:
        '200':
          description: A page of collaborators.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ApplicationCollaboratorPage'
              example:
                count: 1
                next: null
                previous: null
                results:
                  - &applicationCollaborator
                    uuid: 67a7d07e-be67-4526-97af-9b66519be76d
                    application: 3676d55f-8449-4cbe-adfc-614c1b1b62fc
                    membership: b46127d3-c32d-43d4-85a4-78e88b8f6593
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

    post:
      operationId: addCollaborator
      tags: [application-collaborators]
      summary: Add a collaborator
      description: >-
        Gives a member of the organisation access to an application. Invite the person to the organisation
        first, through the IAM API.
      requestBody:
        description: >-
          [†](/api/apps/#unknown-details "Details unknown")
          The example borrows the fields of a collaborator.
        content:
          application/json:
            schema:
              $ref: ../shared/schemas.yaml#/components/schemas/UndocumentedObject
            example:
              application: 3676d55f-8449-4cbe-adfc-614c1b1b62fc
              membership: b46127d3-c32d-43d4-85a4-78e88b8f6593
      responses:
        '201':
          description: The new collaborator.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ApplicationCollaborator'
              example: *applicationCollaborator
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  item:
    parameters:
      - $ref: '#/components/parameters/CollaboratorUuid'

    get:
      operationId: getCollaborator
      tags: [application-collaborators]
      summary: Get a collaborator
      description: Returns the application and the membership that a collaborator record joins.
      responses:
        '200':
          description: The collaborator.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ApplicationCollaborator'
              example: *applicationCollaborator
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

    delete:
      operationId: removeCollaborator
      tags: [application-collaborators]
      summary: Remove a collaborator
      description: Takes away a member's access to the application. They stay in the organisation.
      responses:
        '204':
          description: The collaborator was removed.
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

components:
  parameters:
    CollaboratorUuid:
      name: uuid
      in: path
      required: true
      description: The UUID of the collaborator.
      schema:
        type: string
        format: uuid
      example: 67a7d07e-be67-4526-97af-9b66519be76d

  schemas:
    ApplicationCollaborator:
      type: object
      description: One member's access to one application.
      properties:
        uuid:
          type: string
          format: uuid
          description: The collaborator's identifier.
          readOnly: true
        application:
          type: string
          format: uuid
          description: The application.
          readOnly: true
        membership:
          type: string
          format: uuid
          description: The organisation membership, from the IAM API.
          readOnly: true

    ApplicationCollaboratorPage:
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
                $ref: '#/components/schemas/ApplicationCollaborator'
