#version 450
#extension GL_AMD_gpu_shader_half_float : require
// extension: GL_AMD_shader_ballot
// flags(uniform): -V -DKIND=AMD
// flags(any): -V -DKIND=NonUniformAMD
// has: OpExtension "SPV_AMD_shader_ballot" // has: OpCapability Groups$ // lacks: SPV_AMD_gpu_shader
layout(binding = 0) buffer Data { f16vec2 v; };
#define JOIN(name, kind) name##kind
#define CALL(name, kind) v = JOIN(name, kind)(v)
void main()
{
    CALL(minInvocations, KIND);              // has: OpGroupFMin[A-Za-z]* %v2half %uint_3 Reduce
    CALL(maxInvocations, KIND);              // then: OpGroupFMax[A-Za-z]* %v2half %uint_3 Reduce
    CALL(addInvocations, KIND);              // then: OpGroupFAdd[A-Za-z]* %v2half %uint_3 Reduce
    CALL(minInvocationsInclusiveScan, KIND); // then: OpGroupFMin[A-Za-z]* %v2half %uint_3 InclusiveScan
    CALL(maxInvocationsInclusiveScan, KIND); // then: OpGroupFMax[A-Za-z]* %v2half %uint_3 InclusiveScan
    CALL(addInvocationsInclusiveScan, KIND); // then: OpGroupFAdd[A-Za-z]* %v2half %uint_3 InclusiveScan
    CALL(minInvocationsExclusiveScan, KIND); // then: OpGroupFMin[A-Za-z]* %v2half %uint_3 ExclusiveScan
    CALL(maxInvocationsExclusiveScan, KIND); // then: OpGroupFMax[A-Za-z]* %v2half %uint_3 ExclusiveScan
    CALL(addInvocationsExclusiveScan, KIND); // then: OpGroupFAdd[A-Za-z]* %v2half %uint_3 ExclusiveScan
} // lacks(uniform): NonUniformAMD // count(any): 9 OpGroupF...NonUniformAMD
