paths:
  collection:
    get:
      operationId: listActivities
      tags: [application-activities]
      summary: List activities
      description: >-
        Returns the history of your applications. Narrow it to an application or a user to find out who
        made a change.
      parameters:
        - name: application
          in: query
          description: Only this application's events.
          schema:
            type: string
            format: uuid
        - name: organisation
          in: query
          description: Only events in this organisation.
          schema:
            type: string
            format: uuid
        - name: type
          in: query
          description: Only events of this kind.
          schema:
            type: string
        - name: user_name
          in: query
          description: Only events caused by the user with this name.
          schema:
            type: string
        - name: avatar_size
          in: query
          description: The size of the avatar images to return. [†](/api/apps/#unknown-details "Details unknown")
          schema:
            type: string
        - $ref: ../shared/parameters.yaml#/components/parameters/PageNumber
        - $ref: ../shared/parameters.yaml#/components/parameters/PageSize
      responses:
        '200':
          description: A page of activities.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ApplicationActivityPage'
              example:
                count: 1
                next: null
                previous: null
                results:
                  - &applicationActivity
                    uuid: 69a25602-5f66-44ce-9d15-c9dd7225d357
                    application: 3676d55f-8449-4cbe-adfc-614c1b1b62fc
                    organisation: 3dda443a-e069-45b8-8a7c-2859c519e664
                    created_at: '2025-03-04T09:15:00Z'
                    user: ee11cbb1-9052-440b-87aa-c0ca060c23ee
                    impersonated: false
                    description: Deployed the test environment
                    type: deployment
                    user_name: Example Developer
                    user_is_removed: false
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  item:
    parameters:
      - $ref: '#/components/parameters/ActivityUuid'

    get:
      operationId: getActivity
      tags: [application-activities]
      summary: Get an activity
      description: Returns one event, with the user who caused it and its context.
      responses:
        '200':
          description: The activity.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ApplicationActivity'
              example: *applicationActivity
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

components:
  parameters:
    ActivityUuid:
      name: uuid
      in: path
      required: true
      description: The UUID of the activity.
      schema:
        type: string
        format: uuid
      example: 69a25602-5f66-44ce-9d15-c9dd7225d357

  schemas:
    ApplicationActivity:
      type: object
      description: One event in an application's history.
      properties:
        uuid:
          type: string
          format: uuid
          description: The activity's identifier.
          readOnly: true
        application:
          type: string
          format: uuid
          description: The application concerned.
          readOnly: true
        organisation:
          type: string
          format: uuid
          description: The organisation that owns it.
          readOnly: true
        created_at:
          type: string
          format: date-time
          description: When it happened.
          readOnly: true
        user:
          description: Who did it. [†](/api/apps/#unknown-details "Details unknown")
          readOnly: true
        impersonated:
          type: boolean
          description: Whether it was done by somebody impersonating the user.
          readOnly: true
        description:
          type: string
          maxLength: 255
          description: What happened.
          readOnly: true
        type:
          type: string
          description: The kind of event. [†](/api/apps/#unknown-details "Details unknown")
          readOnly: true
        context:
          description: Further details of the event. [†](/api/apps/#unknown-details "Details unknown")
          readOnly: true
        user_name:
          type: string
          description: The user's name.
          readOnly: true
        user_avatar_images:
          description: The user's avatar images. [†](/api/apps/#unknown-details "Details unknown")
          readOnly: true
        user_is_removed:
          type: boolean
          description: Whether the user has since been removed.
          readOnly: true

    ApplicationActivityPage:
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
                $ref: '#/components/schemas/ApplicationActivity'
