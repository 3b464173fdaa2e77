paths:
  collection:
    get:
      operationId: listBaseProjects
      tags: [base-projects]
      summary: List base projects
      description: Returns the base images on which Aldryn applications can be built.
      parameters:
        - $ref: ../shared/parameters.yaml#/components/parameters/PageNumber
        - $ref: ../shared/parameters.yaml#/components/parameters/PageSize
      responses:
        '200':
          description: A page of base projects.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BaseProjectPage'
              example:
                count: 1
                next: null
                previous: null
                results:
                  - &baseProject
                    uuid: 7460fb97-7758-451a-a79b-661f8936094c
                    name: Aldryn Python
                    short_name: Python
                    short_description_html: <p>Python and Django, configured by Aldryn.</p>
                    order: 10
                    identifier: aldryn-python
                    is_public: true
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  item:
    parameters:
      - $ref: '#/components/parameters/BaseProjectUuid'

    get:
      operationId: getBaseProject
      tags: [base-projects]
      summary: Get a base project
      description: Returns a base project's name and description. Its versions are listed separately.
      responses:
        '200':
          description: The base project.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BaseProject'
              example: *baseProject
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

components:
  parameters:
    BaseProjectUuid:
      name: uuid
      in: path
      required: true
      description: The UUID of the base project.
      schema:
        type: string
        format: uuid
      example: 7460fb97-7758-451a-a79b-661f8936094c

  schemas:
    BaseProject:
      type: object
      description: A base image for Aldryn applications.
      properties:
        uuid:
          type: string
          format: uuid
          description: The base project's identifier.
          readOnly: true
        name:
          type: string
          maxLength: 255
          description: Its name.
          readOnly: true
        short_name:
          type: string
          description: Its short name.
          readOnly: true
        short_description_html:
          type: string
          description: What it provides, as HTML.
          readOnly: true
        order:
          type: integer
          minimum: 0
          maximum: 32767
          description: Its place among the base projects.
          readOnly: true
        icon:
          description: Its icon. [†](/api/legacy/#unknown-details "Details unknown")
          readOnly: true
        identifier:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
          minLength: 1
          maxLength: 255
          description: A stable name for it.
          readOnly: true
        is_public:
          type: boolean
          description: Whether it is offered to everybody.
          readOnly: true

    BaseProjectPage:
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
                $ref: '#/components/schemas/BaseProject'
