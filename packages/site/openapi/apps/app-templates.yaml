paths:
  collection:
    get:
      operationId: listApplicationTemplates
      tags: [app-templates]
      summary: List application templates
      description: Returns the templates from which you can create an application.
      parameters:
        - $ref: ../shared/parameters.yaml#/components/parameters/PageNumber
        - $ref: ../shared/parameters.yaml#/components/parameters/PageSize
      responses:
        '200':
          description: A page of application templates.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AppTemplatePage'
              example:
                count: 1
                next: null
                previous: null
                results:
                  - &appTemplate
                    uuid: 66f6181b-cb4c-4f4c-938f-bc804a036db6
                    identifier: django
                    name: Django
                    short_description: Django with PostgreSQL and media storage.
                    url: '{{templates.baseUrl}}/django'
                    icon: '{{templates.baseUrl}}/django/icon.svg'
                    icon_dark_mode: '{{templates.baseUrl}}/django/icon-dark.svg'
                    is_default: false
                    order: 10
                    release_commands:
                      - label: Migrate the database
                        command: python manage.py migrate
                    services:
                      - identifier: postgresql
                        prefix: DEFAULT
                    tags:
                      - name: language
                        value: python
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  item:
    parameters:
      - $ref: '#/components/parameters/TemplateUuid'

    get:
      operationId: getApplicationTemplate
      tags: [app-templates]
      summary: Get an application template
      description: >-
        Returns one template, with the services and release commands that it would add to an application.
      responses:
        '200':
          description: The template.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AppTemplate'
              example: *appTemplate
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

components:
  parameters:
    TemplateUuid:
      name: uuid
      in: path
      required: true
      description: The UUID of the template.
      schema:
        type: string
        format: uuid
      example: 66f6181b-cb4c-4f4c-938f-bc804a036db6

  schemas:
    TemplateService:
      type: object
      description: A service that a template adds.
      properties:
        identifier:
          type: string
          description: The identifier of the service.
        prefix:
          type: string
          minLength: 1
          maxLength: 32
          description: The prefix of the service instance.

    AppTemplate:
      type: object
      description: A starting point for new applications.
      properties:
        uuid:
          type: string
          format: uuid
          description: The template's identifier.
          readOnly: true
        identifier:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
          minLength: 1
          maxLength: 255
          description: A stable name for the template.
          readOnly: true
        name:
          type: string
          maxLength: 255
          description: The name shown when choosing a template.
          readOnly: true
        short_description:
          type: string
          description: What the template provides.
          readOnly: true
        url:
          type: string
          format: uri
          maxLength: 200
          description: Where the template is kept.
          readOnly: true
        icon:
          type: string
          description: Its icon.
          readOnly: true
        icon_dark_mode:
          type: string
          description: Its icon for dark backgrounds.
          readOnly: true
        is_default:
          type: boolean
          description: Whether it is the default choice.
          readOnly: true
        order:
          type: integer
          minimum: 0
          maximum: 32767
          description: Its place among the templates.
          readOnly: true
        release_commands:
          type: array
          items:
            $ref: ./applications.yaml#/components/schemas/ReleaseCommand
          description: The release commands that a new application is given.
          readOnly: true
        services:
          type: array
          items:
            $ref: '#/components/schemas/TemplateService'
          description: The services that a new application is given.
          readOnly: true
        tags:
          type: array
          items:
            $ref: ./applications.yaml#/components/schemas/Tag
          maxItems: 50
          description: The template's labels.
          readOnly: true

    AppTemplatePage:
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
                $ref: '#/components/schemas/AppTemplate'
