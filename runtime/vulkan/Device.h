// The process's one Vulkan device. Only files in this folder include this header.
#pragma once

#include "program/DeviceProgram.h"

#include <set>

// The loader is opened at run time, so the CPU target needs none.
#define VK_NO_PROTOTYPES
#define VULKAN_HPP_DISPATCH_LOADER_DYNAMIC 1
#define VULKAN_HPP_NO_SPACESHIP_OPERATOR
#define VULKAN_HPP_NO_TO_STRING
#include <vulkan/vulkan.hpp>

namespace plumb {

struct Device {
  vk::PhysicalDevice physical;
  vk::PhysicalDeviceProperties properties;
  vk::Device logical;
  vk::Queue queue;
  vk::CommandPool commands;
  /// The numbers of the SPIR-V capabilities that it has.
  std::set<uint32_t> capabilities;
  /// The widths of the floats for which it can keep NaN, and round to nearest.
  std::set<uint32_t> strictWidths;

  /// What the shader needs and the device lacks; empty if there is nothing.
  std::string lackFor(const SpirvBinary &shader) const;
};

/// Null until `openDevice` has succeeded.
const Device *currentDevice();

} // namespace plumb
