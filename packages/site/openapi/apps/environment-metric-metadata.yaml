paths:
  collection:
    get:
      operationId: listAvailableMetrics
      tags: [environment-metric-metadata]
      summary: List available metrics
      description: >-
        Returns the metrics that you can ask an environment for. Their identifiers are the values of the
        `metric` parameter.
      parameters:
        - name: environment
          in: query
          description: Only the metrics that this environment offers.
          schema:
            type: string
            format: uuid
        - $ref: ../shared/parameters.yaml#/components/parameters/PageNumber
        - $ref: ../shared/parameters.yaml#/components/parameters/PageSize
      responses:
        '200':
          description: A page of metric metadata.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EnvironmentMetricMetadataPage'
              example:
                count: 1
                next: null
                previous: null
                results:
                  - &environmentMetricMetadata
                    identifier: memory
                    title: Memory
                    description: Memory in use across all instances.
                    chart_display: area
                    unit: MB
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  item:
    parameters:
      - $ref: '#/components/parameters/MetricUuid'

    get:
      operationId: getMetricMetadata
      tags: [environment-metric-metadata]
      summary: Get a metric's metadata
      description: Returns the title, unit and kind of chart of one metric, without any measurements.
      responses:
        '200':
          description: The metric.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EnvironmentMetricMetadata'
              example: *environmentMetricMetadata
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

components:
  parameters:
    MetricUuid:
      name: uuid
      in: path
      required: true
      description: The UUID of the metric.
      schema:
        type: string
        format: uuid
      example: 8fb61dfe-c7f6-43c7-8530-576072ebdec3

  schemas:
    EnvironmentMetricMetadata:
      type: object
      description: The description of one metric.
      properties:
        identifier:
          type: string
          description: What to pass as `metric` when asking for measurements.
          readOnly: true
        title:
          type: string
          description: A title for its chart.
          readOnly: true
        description:
          type: string
          description: What it measures.
          readOnly: true
        chart_display:
          type: string
          enum: [line, area, column]
          description: The kind of chart that suits it.
          readOnly: true
        unit:
          type: string
          description: The unit of its values.
          readOnly: true
        unit_numerator:
          description: The numerator of the unit. [†](/api/apps/#unknown-details "Details unknown")
          readOnly: true
        unit_denominator:
          description: The denominator of the unit. [†](/api/apps/#unknown-details "Details unknown")
          readOnly: true

    EnvironmentMetricMetadataPage:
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
                $ref: '#/components/schemas/EnvironmentMetricMetadata'
