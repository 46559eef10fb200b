generatorName: rust
additionalProperties:
  packageName: parlor-client
  # For an async client, leave this line out.
  supportAsync: false
  useSingleRequestParameter: true
  avoidBoxedModels: true
# Left alone, the client fails on an unknown kind and on a null in a list. For each such schema the
# contract has an internal twin, an enum that takes those too. The rest puts the twins in their place.
openapiNormalizer:
  REMOVE_X_INTERNAL: "true"
schemaMappings:
  AnyFinishedDeal: AnyFinishedDeal
  AnySetup: AnySetup
  AnyState: AnyState
  StringListOrNull: StringListOrNull
  StringOrNull: StringOrNull
modelNameMappings:
  AnyFinishedDealEnum: AnyFinishedDeal
  AnySetupEnum: AnySetup
  AnyStateEnum: AnyState
  StringListOrNullEnum: StringListOrNull
  StringOrNullEnum: StringOrNull
