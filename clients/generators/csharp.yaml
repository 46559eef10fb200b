generatorName: csharp
library: generichost
additionalProperties:
  packageName: Parlor.Client
  targetFramework: net8.0
  useOneOfDiscriminatorLookup: true
