/* Where a Vulkan device reports each feature and property that a module can need, as of Vulkan 1.4.360. */
#include "spirv/inspect/vulkan.h"

#include <stdlib.h>

/* A structure's name after "VkPhysicalDevice", its VkStructureType, the extension and the version that bring it, and
 * all its members after pNext, each of which has 32 bits. Of two members with one name, the first is the usual one. */
#define STRUCTURE(name, type, extension, core, members) name "\0" #type "\0" extension "\0" core "\0" members "\0"

/* clang-format off */
static const char structures[] =
    STRUCTURE("Features", 1000059000, "", "1.0",
        "robustBufferAccess fullDrawIndexUint32 imageCubeArray independentBlend geometryShader tessellationShader "
        "sampleRateShading dualSrcBlend logicOp multiDrawIndirect drawIndirectFirstInstance depthClamp "
        "depthBiasClamp fillModeNonSolid depthBounds wideLines largePoints alphaToOne multiViewport "
        "samplerAnisotropy textureCompressionETC2 textureCompressionASTC_LDR textureCompressionBC "
        "occlusionQueryPrecise pipelineStatisticsQuery vertexPipelineStoresAndAtomics fragmentStoresAndAtomics "
        "shaderTessellationAndGeometryPointSize shaderImageGatherExtended shaderStorageImageExtendedFormats "
        "shaderStorageImageMultisample shaderStorageImageReadWithoutFormat shaderStorageImageWriteWithoutFormat "
        "shaderUniformBufferArrayDynamicIndexing shaderSampledImageArrayDynamicIndexing "
        "shaderStorageBufferArrayDynamicIndexing shaderStorageImageArrayDynamicIndexing shaderClipDistance "
        "shaderCullDistance shaderFloat64 shaderInt64 shaderInt16 shaderResourceResidency shaderResourceMinLod "
        "sparseBinding sparseResidencyBuffer sparseResidencyImage2D sparseResidencyImage3D sparseResidency2Samples "
        "sparseResidency4Samples sparseResidency8Samples sparseResidency16Samples sparseResidencyAliased "
        "variableMultisampleRate inheritedQueries")
    STRUCTURE("16BitStorageFeatures", 1000083000, "VK_KHR_16bit_storage", "1.1",
        "storageBuffer16BitAccess uniformAndStorageBuffer16BitAccess storagePushConstant16 storageInputOutput16")
    STRUCTURE("8BitStorageFeatures", 1000177000, "VK_KHR_8bit_storage", "1.2",
        "storageBuffer8BitAccess uniformAndStorageBuffer8BitAccess storagePushConstant8")
    STRUCTURE("BufferDeviceAddressFeatures", 1000257000, "VK_KHR_buffer_device_address", "1.2",
        "bufferDeviceAddress bufferDeviceAddressCaptureReplay bufferDeviceAddressMultiDevice")
    STRUCTURE("DescriptorIndexingFeatures", 1000161001, "VK_EXT_descriptor_indexing", "1.2",
        "shaderInputAttachmentArrayDynamicIndexing shaderUniformTexelBufferArrayDynamicIndexing "
        "shaderStorageTexelBufferArrayDynamicIndexing shaderUniformBufferArrayNonUniformIndexing "
        "shaderSampledImageArrayNonUniformIndexing shaderStorageBufferArrayNonUniformIndexing "
        "shaderStorageImageArrayNonUniformIndexing shaderInputAttachmentArrayNonUniformIndexing "
        "shaderUniformTexelBufferArrayNonUniformIndexing shaderStorageTexelBufferArrayNonUniformIndexing "
        "descriptorBindingUniformBufferUpdateAfterBind descriptorBindingSampledImageUpdateAfterBind "
        "descriptorBindingStorageImageUpdateAfterBind descriptorBindingStorageBufferUpdateAfterBind "
        "descriptorBindingUniformTexelBufferUpdateAfterBind descriptorBindingStorageTexelBufferUpdateAfterBind "
        "descriptorBindingUpdateUnusedWhilePending descriptorBindingPartiallyBound "
        "descriptorBindingVariableDescriptorCount runtimeDescriptorArray")
    STRUCTURE("DynamicRenderingLocalReadFeatures", 1000232000, "VK_KHR_dynamic_rendering_local_read", "1.4",
        "dynamicRenderingLocalRead")
    STRUCTURE("FloatControlsProperties", 1000197000, "VK_KHR_shader_float_controls", "1.2",
        "denormBehaviorIndependence roundingModeIndependence shaderSignedZeroInfNanPreserveFloat16 "
        "shaderSignedZeroInfNanPreserveFloat32 shaderSignedZeroInfNanPreserveFloat64 shaderDenormPreserveFloat16 "
        "shaderDenormPreserveFloat32 shaderDenormPreserveFloat64 shaderDenormFlushToZeroFloat16 "
        "shaderDenormFlushToZeroFloat32 shaderDenormFlushToZeroFloat64 shaderRoundingModeRTEFloat16 "
        "shaderRoundingModeRTEFloat32 shaderRoundingModeRTEFloat64 shaderRoundingModeRTZFloat16 "
        "shaderRoundingModeRTZFloat32 shaderRoundingModeRTZFloat64")
    STRUCTURE("Maintenance4Features", 1000413000, "VK_KHR_maintenance4", "1.3",
        "maintenance4")
    STRUCTURE("MultiviewFeatures", 1000053001, "VK_KHR_multiview", "1.1",
        "multiview multiviewGeometryShader multiviewTessellationShader")
    STRUCTURE("ScalarBlockLayoutFeatures", 1000221000, "VK_EXT_scalar_block_layout", "1.2",
        "scalarBlockLayout")
    STRUCTURE("ShaderAtomicInt64Features", 1000180000, "VK_KHR_shader_atomic_int64", "1.2",
        "shaderBufferInt64Atomics shaderSharedInt64Atomics")
    STRUCTURE("ShaderDemoteToHelperInvocationFeatures", 1000276000, "VK_EXT_shader_demote_to_helper_invocation", "1.3",
        "shaderDemoteToHelperInvocation")
    STRUCTURE("ShaderDrawParametersFeatures", 1000063000, "", "1.1",
        "shaderDrawParameters")
    STRUCTURE("ShaderExpectAssumeFeatures", 1000544000, "VK_KHR_shader_expect_assume", "1.4",
        "shaderExpectAssume")
    STRUCTURE("ShaderFloat16Int8Features", 1000082000, "VK_KHR_shader_float16_int8", "1.2",
        "shaderFloat16 shaderInt8")
    STRUCTURE("ShaderFloatControls2Features", 1000528000, "VK_KHR_shader_float_controls2", "1.4",
        "shaderFloatControls2")
    STRUCTURE("ShaderIntegerDotProductFeatures", 1000280000, "VK_KHR_shader_integer_dot_product", "1.3",
        "shaderIntegerDotProduct")
    STRUCTURE("ShaderSubgroupExtendedTypesFeatures", 1000175000, "VK_KHR_shader_subgroup_extended_types", "1.2",
        "shaderSubgroupExtendedTypes")
    STRUCTURE("ShaderSubgroupRotateFeatures", 1000416000, "VK_KHR_shader_subgroup_rotate", "1.4",
        "shaderSubgroupRotate shaderSubgroupRotateClustered")
    STRUCTURE("ShaderTerminateInvocationFeatures", 1000215000, "VK_KHR_shader_terminate_invocation", "1.3",
        "shaderTerminateInvocation")
    STRUCTURE("SubgroupProperties", 1000094000, "", "1.1",
        "subgroupSize supportedStages supportedOperations quadOperationsInAllStages")
    STRUCTURE("UniformBufferStandardLayoutFeatures", 1000253000, "VK_KHR_uniform_buffer_standard_layout", "1.2",
        "uniformBufferStandardLayout")
    STRUCTURE("VariablePointersFeatures", 1000120000, "VK_KHR_variable_pointers", "1.1",
        "variablePointersStorageBuffer variablePointers")
    STRUCTURE("VulkanMemoryModelFeatures", 1000211000, "VK_KHR_vulkan_memory_model", "1.2",
        "vulkanMemoryModel vulkanMemoryModelDeviceScope vulkanMemoryModelAvailabilityVisibilityChains")
    STRUCTURE("ZeroInitializeWorkgroupMemoryFeatures", 1000325000, "VK_KHR_zero_initialize_workgroup_memory", "1.3",
        "shaderZeroInitializeWorkgroupMemory")
    STRUCTURE("ComputeShaderDerivativesFeaturesKHR", 1000201000, "VK_KHR_compute_shader_derivatives", "",
        "computeDerivativeGroupQuads computeDerivativeGroupLinear")
    STRUCTURE("ComputeShaderDerivativesPropertiesKHR", 1000511000, "VK_KHR_compute_shader_derivatives", "",
        "meshAndTaskShaderDerivatives")
    STRUCTURE("CooperativeMatrixFeaturesKHR", 1000506000, "VK_KHR_cooperative_matrix", "",
        "cooperativeMatrix cooperativeMatrixRobustBufferAccess")
    STRUCTURE("CooperativeMatrixPropertiesKHR", 1000506002, "VK_KHR_cooperative_matrix", "",
        "cooperativeMatrixSupportedStages")
    STRUCTURE("FragmentShaderBarycentricFeaturesKHR", 1000203000, "VK_KHR_fragment_shader_barycentric", "",
        "fragmentShaderBarycentric")
    STRUCTURE("FragmentShadingRateFeaturesKHR", 1000226003, "VK_KHR_fragment_shading_rate", "",
        "pipelineFragmentShadingRate primitiveFragmentShadingRate attachmentFragmentShadingRate")
    STRUCTURE("Maintenance8FeaturesKHR", 1000574000, "VK_KHR_maintenance8", "",
        "maintenance8")
    STRUCTURE("Maintenance9FeaturesKHR", 1000584000, "VK_KHR_maintenance9", "",
        "maintenance9")
    STRUCTURE("OpacityMicromapFeaturesKHR", 1000623000, "VK_KHR_opacity_micromap", "",
        "micromap")
    STRUCTURE("RayQueryFeaturesKHR", 1000348013, "VK_KHR_ray_query", "",
        "rayQuery")
    STRUCTURE("RayTracingMaintenance1FeaturesKHR", 1000386000, "VK_KHR_ray_tracing_maintenance1", "",
        "rayTracingMaintenance1 rayTracingPipelineTraceRaysIndirect2")
    STRUCTURE("RayTracingPipelineFeaturesKHR", 1000347000, "VK_KHR_ray_tracing_pipeline", "",
        "rayTracingPipeline rayTracingPipelineShaderGroupHandleCaptureReplay "
        "rayTracingPipelineShaderGroupHandleCaptureReplayMixed rayTracingPipelineTraceRaysIndirect "
        "rayTraversalPrimitiveCulling")
    STRUCTURE("RayTracingPositionFetchFeaturesKHR", 1000481000, "VK_KHR_ray_tracing_position_fetch", "",
        "rayTracingPositionFetch")
    STRUCTURE("ShaderAbortFeaturesKHR", 1000233000, "VK_KHR_shader_abort", "",
        "shaderAbort")
    STRUCTURE("ShaderBfloat16FeaturesKHR", 1000141000, "VK_KHR_shader_bfloat16", "",
        "shaderBFloat16Type shaderBFloat16DotProduct shaderBFloat16CooperativeMatrix")
    STRUCTURE("ShaderClockFeaturesKHR", 1000181000, "VK_KHR_shader_clock", "",
        "shaderSubgroupClock shaderDeviceClock")
    STRUCTURE("ShaderConstantDataFeaturesKHR", 1000231000, "VK_KHR_shader_constant_data", "",
        "shaderConstantData")
    STRUCTURE("ShaderFmaFeaturesKHR", 1000579000, "VK_KHR_shader_fma", "",
        "shaderFmaFloat16 shaderFmaFloat32 shaderFmaFloat64")
    STRUCTURE("ShaderMaximalReconvergenceFeaturesKHR", 1000434000, "VK_KHR_shader_maximal_reconvergence", "",
        "shaderMaximalReconvergence")
    STRUCTURE("ShaderQuadControlFeaturesKHR", 1000235000, "VK_KHR_shader_quad_control", "",
        "shaderQuadControl")
    STRUCTURE("ShaderRelaxedExtendedInstructionFeaturesKHR", 1000558000,
        "VK_KHR_shader_relaxed_extended_instruction", "",
        "shaderRelaxedExtendedInstruction")
    STRUCTURE("ShaderSubgroupUniformControlFlowFeaturesKHR", 1000323000,
        "VK_KHR_shader_subgroup_uniform_control_flow", "",
        "shaderSubgroupUniformControlFlow")
    STRUCTURE("ShaderUntypedPointersFeaturesKHR", 1000387000, "VK_KHR_shader_untyped_pointers", "",
        "shaderUntypedPointers")
    STRUCTURE("WorkgroupMemoryExplicitLayoutFeaturesKHR", 1000336000, "VK_KHR_workgroup_memory_explicit_layout", "",
        "workgroupMemoryExplicitLayout workgroupMemoryExplicitLayoutScalarBlockLayout "
        "workgroupMemoryExplicitLayout8BitAccess workgroupMemoryExplicitLayout16BitAccess")
    STRUCTURE("BufferDeviceAddressFeaturesEXT", 1000244000, "VK_EXT_buffer_device_address", "",
        "bufferDeviceAddress bufferDeviceAddressCaptureReplay bufferDeviceAddressMultiDevice")
    STRUCTURE("DescriptorHeapFeaturesEXT", 1000135009, "VK_EXT_descriptor_heap", "",
        "descriptorHeap descriptorHeapCaptureReplay")
    STRUCTURE("FragmentDensityMapFeaturesEXT", 1000218000, "VK_EXT_fragment_density_map", "",
        "fragmentDensityMap fragmentDensityMapDynamic fragmentDensityMapNonSubsampledImages")
    STRUCTURE("FragmentShaderInterlockFeaturesEXT", 1000251000, "VK_EXT_fragment_shader_interlock", "",
        "fragmentShaderSampleInterlock fragmentShaderPixelInterlock fragmentShaderShadingRateInterlock")
    STRUCTURE("MeshShaderFeaturesEXT", 1000328000, "VK_EXT_mesh_shader", "",
        "taskShader meshShader multiviewMeshShader primitiveFragmentShadingRateMeshShader meshShaderQueries")
    STRUCTURE("Shader64BitIndexingFeaturesEXT", 1000627000, "VK_EXT_shader_64bit_indexing", "",
        "shader64BitIndexing")
    STRUCTURE("ShaderAtomicFloat2FeaturesEXT", 1000273000, "VK_EXT_shader_atomic_float2", "",
        "shaderBufferFloat16Atomics shaderBufferFloat16AtomicAdd shaderBufferFloat16AtomicMinMax "
        "shaderBufferFloat32AtomicMinMax shaderBufferFloat64AtomicMinMax shaderSharedFloat16Atomics "
        "shaderSharedFloat16AtomicAdd shaderSharedFloat16AtomicMinMax shaderSharedFloat32AtomicMinMax "
        "shaderSharedFloat64AtomicMinMax shaderImageFloat32AtomicMinMax sparseImageFloat32AtomicMinMax")
    STRUCTURE("ShaderAtomicFloatFeaturesEXT", 1000260000, "VK_EXT_shader_atomic_float", "",
        "shaderBufferFloat32Atomics shaderBufferFloat32AtomicAdd shaderBufferFloat64Atomics "
        "shaderBufferFloat64AtomicAdd shaderSharedFloat32Atomics shaderSharedFloat32AtomicAdd "
        "shaderSharedFloat64Atomics shaderSharedFloat64AtomicAdd shaderImageFloat32Atomics "
        "shaderImageFloat32AtomicAdd sparseImageFloat32Atomics sparseImageFloat32AtomicAdd")
    STRUCTURE("ShaderFloat8FeaturesEXT", 1000567000, "VK_EXT_shader_float8", "",
        "shaderFloat8 shaderFloat8CooperativeMatrix")
    STRUCTURE("ShaderImageAtomicInt64FeaturesEXT", 1000234000, "VK_EXT_shader_image_atomic_int64", "",
        "shaderImageInt64Atomics sparseImageInt64Atomics")
    STRUCTURE("ShaderLongVectorFeaturesEXT", 1000635000, "VK_EXT_shader_long_vector", "",
        "longVector")
    STRUCTURE("ShaderOCPMicroscalingTypesFeaturesEXT", 1000672000, "VK_EXT_shader_ocp_microscaling_types", "",
        "shaderFloat4 shaderFloat6 shaderFloat8UnsignedE8M0 shaderMXInt8")
    STRUCTURE("ShaderReplicatedCompositesFeaturesEXT", 1000564000, "VK_EXT_shader_replicated_composites", "",
        "shaderReplicatedComposites")
    STRUCTURE("ShaderSplitBarrierFeaturesEXT", 1000305000, "VK_EXT_shader_split_barrier", "",
        "shaderSplitBarrier")
    STRUCTURE("ShaderSubgroupPartitionedFeaturesEXT", 1000662000, "VK_EXT_shader_subgroup_partitioned", "",
        "shaderSubgroupPartitioned")
    STRUCTURE("ShaderTileImageFeaturesEXT", 1000395000, "VK_EXT_shader_tile_image", "",
        "shaderTileImageColorReadAccess shaderTileImageDepthReadAccess shaderTileImageStencilReadAccess")
    STRUCTURE("ShaderUniformBufferUnsizedArrayFeaturesEXT", 1000642000,
        "VK_EXT_shader_uniform_buffer_unsized_array", "",
        "shaderUniformBufferUnsizedArray")
    STRUCTURE("TransformFeedbackFeaturesEXT", 1000028000, "VK_EXT_transform_feedback", "",
        "transformFeedback geometryStreams")
    STRUCTURE("ClusterAccelerationStructureFeaturesNV", 1000569000, "VK_NV_cluster_acceleration_structure", "",
        "clusterAccelerationStructure")
    STRUCTURE("ClusterCullingShaderFeaturesHUAWEI", 1000404000, "VK_HUAWEI_cluster_culling_shader", "",
        "clustercullingShader multiviewClusterCullingShader")
    STRUCTURE("CooperativeMatrix2FeaturesNV", 1000593000, "VK_NV_cooperative_matrix2", "",
        "cooperativeMatrixWorkgroupScope cooperativeMatrixFlexibleDimensions cooperativeMatrixReductions "
        "cooperativeMatrixConversions cooperativeMatrixPerElementOperations cooperativeMatrixTensorAddressing "
        "cooperativeMatrixBlockLoads")
    STRUCTURE("CooperativeMatrixConversionFeaturesQCOM", 1000172000, "VK_QCOM_cooperative_matrix_conversion", "",
        "cooperativeMatrixConversion")
    STRUCTURE("CooperativeMatrixDecodeVectorFeaturesNV", 1000689000, "VK_NV_cooperative_matrix_decode_vector", "",
        "cooperativeMatrixDecodeVector")
    STRUCTURE("CooperativeMatrixFeaturesNV", 1000249000, "VK_NV_cooperative_matrix", "",
        "cooperativeMatrix cooperativeMatrixRobustBufferAccess")
    STRUCTURE("CooperativeVectorFeaturesNV", 1000491000, "VK_NV_cooperative_vector", "",
        "cooperativeVector cooperativeVectorTraining")
    STRUCTURE("DataGraphFeaturesARM", 1000507006, "VK_ARM_data_graph", "",
        "dataGraph dataGraphUpdateAfterBind dataGraphSpecializationConstants dataGraphDescriptorBuffer "
        "dataGraphShaderModule")
    STRUCTURE("ImageProcessing2FeaturesQCOM", 1000518000, "VK_QCOM_image_processing2", "",
        "textureBlockMatch2")
    STRUCTURE("ImageProcessing3FeaturesQCOM", 1000303000, "VK_QCOM_image_processing3", "",
        "imageGatherLinear imageGatherExtendedModes blockMatchExtendedClampToEdge")
    STRUCTURE("ImageProcessingFeaturesQCOM", 1000440000, "VK_QCOM_image_processing", "",
        "textureSampleWeighted textureBoxFilter textureBlockMatch")
    STRUCTURE("MeshShaderFeaturesNV", 1000202000, "VK_NV_mesh_shader", "",
        "taskShader meshShader")
    STRUCTURE("PushConstantBankFeaturesNV", 1000580001, "VK_NV_push_constant_bank", "",
        "pushConstantBank")
    STRUCTURE("RawAccessChainsFeaturesNV", 1000555000, "VK_NV_raw_access_chains", "",
        "shaderRawAccessChains")
    STRUCTURE("RayTracingLinearSweptSpheresFeaturesNV", 1000429008, "VK_NV_ray_tracing_linear_swept_spheres", "",
        "spheres linearSweptSpheres")
    STRUCTURE("RayTracingMotionBlurFeaturesNV", 1000327001, "VK_NV_ray_tracing_motion_blur", "",
        "rayTracingMotionBlur rayTracingMotionBlurPipelineTraceRaysIndirect")
    STRUCTURE("ShaderAtomicFloat16VectorFeaturesNV", 1000563000, "VK_NV_shader_atomic_float16_vector", "",
        "shaderFloat16VectorAtomics")
    STRUCTURE("ShaderCoreBuiltinsFeaturesARM", 1000497000, "VK_ARM_shader_core_builtins", "",
        "shaderCoreBuiltins")
    STRUCTURE("ShaderEarlyAndLateFragmentTestsFeaturesAMD", 1000321000,
        "VK_AMD_shader_early_and_late_fragment_tests", "",
        "shaderEarlyAndLateFragmentTests")
    STRUCTURE("ShaderEnqueueFeaturesAMDX", 1000134000, "VK_AMDX_shader_enqueue", "",
        "shaderEnqueue shaderMeshEnqueue")
    STRUCTURE("ShaderImageFootprintFeaturesNV", 1000204000, "VK_NV_shader_image_footprint", "",
        "imageFootprint")
    STRUCTURE("ShaderIntegerFunctions2FeaturesINTEL", 1000209000, "VK_INTEL_shader_integer_functions2", "",
        "shaderIntegerFunctions2")
    STRUCTURE("ShaderMixedFloatDotProductFeaturesVALVE", 1000673000, "VK_VALVE_shader_mixed_float_dot_product", "",
        "shaderMixedFloatDotProductFloat16AccFloat32 shaderMixedFloatDotProductFloat16AccFloat16 "
        "shaderMixedFloatDotProductBFloat16Acc shaderMixedFloatDotProductFloat8AccFloat32")
    STRUCTURE("ShaderMultipleWaitQueuesFeaturesQCOM", 1000304000, "VK_QCOM_shader_multiple_wait_queues", "",
        "shaderMultipleWaitQueues")
    STRUCTURE("ShaderSMBuiltinsFeaturesNV", 1000154000, "VK_NV_shader_sm_builtins", "",
        "shaderSMBuiltins")
    STRUCTURE("ShadingRateImageFeaturesNV", 1000164001, "VK_NV_shading_rate_image", "",
        "shadingRateImage shadingRateCoarseSampleOrder")
    STRUCTURE("TensorFeaturesARM", 1000460009, "VK_ARM_tensors", "",
        "tensorNonPacked shaderTensorAccess shaderStorageTensorArrayDynamicIndexing "
        "shaderStorageTensorArrayNonUniformIndexing descriptorBindingStorageTensorUpdateAfterBind tensors")
    STRUCTURE("TileShadingFeaturesQCOM", 1000309000, "VK_QCOM_tile_shading", "",
        "tileShading tileShadingFragmentStage tileShadingColorAttachments tileShadingDepthAttachments "
        "tileShadingStencilAttachments tileShadingInputAttachments tileShadingSampledAttachments "
        "tileShadingPerTileDraw tileShadingPerTileDispatch tileShadingDispatchTile tileShadingApron "
        "tileShadingAnisotropicApron tileShadingAtomicOps tileShadingImageProcessing")
    STRUCTURE("CooperativeMatrixMaintenance1FeaturesEXT", 1000659000, "VK_EXT_cooperative_matrix_maintenance1", "",
        "cooperativeMatrixProperties2 cooperativeMatrixReductions cooperativeMatrixConversions "
        "cooperativeMatrixPerElementOperations cooperativeMatrixGetCoordinate")
    STRUCTURE("Vulkan12Features", 51, "", "1.2",
        "samplerMirrorClampToEdge drawIndirectCount storageBuffer8BitAccess uniformAndStorageBuffer8BitAccess "
        "storagePushConstant8 shaderBufferInt64Atomics shaderSharedInt64Atomics shaderFloat16 shaderInt8 "
        "descriptorIndexing shaderInputAttachmentArrayDynamicIndexing shaderUniformTexelBufferArrayDynamicIndexing "
        "shaderStorageTexelBufferArrayDynamicIndexing shaderUniformBufferArrayNonUniformIndexing "
        "shaderSampledImageArrayNonUniformIndexing shaderStorageBufferArrayNonUniformIndexing "
        "shaderStorageImageArrayNonUniformIndexing shaderInputAttachmentArrayNonUniformIndexing "
        "shaderUniformTexelBufferArrayNonUniformIndexing shaderStorageTexelBufferArrayNonUniformIndexing "
        "descriptorBindingUniformBufferUpdateAfterBind descriptorBindingSampledImageUpdateAfterBind "
        "descriptorBindingStorageImageUpdateAfterBind descriptorBindingStorageBufferUpdateAfterBind "
        "descriptorBindingUniformTexelBufferUpdateAfterBind descriptorBindingStorageTexelBufferUpdateAfterBind "
        "descriptorBindingUpdateUnusedWhilePending descriptorBindingPartiallyBound "
        "descriptorBindingVariableDescriptorCount runtimeDescriptorArray samplerFilterMinmax scalarBlockLayout "
        "imagelessFramebuffer uniformBufferStandardLayout shaderSubgroupExtendedTypes separateDepthStencilLayouts "
        "hostQueryReset timelineSemaphore bufferDeviceAddress bufferDeviceAddressCaptureReplay "
        "bufferDeviceAddressMultiDevice vulkanMemoryModel vulkanMemoryModelDeviceScope "
        "vulkanMemoryModelAvailabilityVisibilityChains shaderOutputViewportIndex shaderOutputLayer "
        "subgroupBroadcastDynamicId");
/* clang-format on */

/* The index of a word among words that are separated by spaces, or DEMI_ABSENT. */
static uint32_t word_index(const char *words, const char *wanted)
{
    for (uint32_t index = 0; *words; index++) {
        size_t length = strcspn(words, " ");
        if (length == strlen(wanted) && starts_with(words, wanted))
            return index;
        words += length + strspn(words + length, " ");
    }
    return DEMI_ABSENT;
}

bool spirv_vulkan_find_member(Arena *arena, demi_alternative *alternative)
{
    for (const char *name = structures, *members; *name; name = spirv_next_column(members)) {
        const char *type = spirv_next_column(name), *extension = spirv_next_column(type);
        const char *core = spirv_next_column(extension);
        members = spirv_next_column(core);
        if (alternative->extension && !is_same_text(alternative->extension, extension))
            continue;

        uint32_t index = word_index(members, alternative->member);
        if (index == DEMI_ABSENT)
            continue;

        alternative->kind = strstr(name, "Properties") ? DEMI_VULKAN_PROPERTY : DEMI_VULKAN_FEATURE;
        alternative->structure = arena_format(arena, "VkPhysicalDevice%s", name);
        alternative->structure_type = (uint32_t)strtoul(type, NULL, 10);
        alternative->member_index = index;
        alternative->extension = *extension ? extension : NULL;
        alternative->vulkan_minor = *core ? (uint32_t)(core[2] - '0') : DEMI_ABSENT;
        return true;
    }
    return false;
}
