openapi: 3.1.0
info:
  title: Harbour API
  version: '2'
  description: Add jobs to the queue, and list them.
servers:
  - url: https://api.harbour.example
security:
  - token: []
tags:
  - name: jobs
    x-displayName: Jobs
paths:
  /jobs:
    get:
      operationId: listJobs
      tags: [jobs]
      summary: List jobs
      parameters:
        - name: limit
          in: query
          description: How many jobs to return.
          schema: { type: integer, minimum: 1, maximum: 100 }
      responses:
        '200':
          description: The jobs in the queue.
          content:
            application/json:
              schema:
                type: array
                items: { $ref: '#/components/schemas/Job' }
    post:
      operationId: createJob
      tags: [jobs]
      summary: Add a job
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/components/schemas/Job' }
      responses:
        '201':
          description: The new job.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Job' }
        '400':
          description: The job is not valid.
components:
  securitySchemes:
    token: { type: http, scheme: bearer }
  schemas:
    Job:
      type: object
      required: [name]
      properties:
        id: { type: string, format: uuid, readOnly: true }
        name:
          type: string
          description: The task to run.
          maxLength: 60
          examples: [send_receipt]
        state:
          type: string
          description: How far the job has got.
          enum: [waiting, running, done]
          readOnly: true
