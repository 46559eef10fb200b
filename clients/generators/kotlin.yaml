generatorName: kotlin
library: jvm-okhttp4
additionalProperties:
  artifactId: parlor-client
  packageName: parlor.client
  serializationLibrary: jackson
openapiNormalizer:
  # Setup, State and FinishedDeal become interfaces of their variants.
  REPLACE_ONE_OF_BY_DISCRIMINATOR_MAPPING: "true"
