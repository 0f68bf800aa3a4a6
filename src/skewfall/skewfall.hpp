#pragma once

// The whole library. Link the CMake target skewfall::skewfall.
//
// What is outside `detail` keeps working in later releases. They may add fields to the end of a struct, members to an
// enumeration and kinds to a variant, so name the fields that you set, and give a switch or a visit a default.

#include <skewfall/core/color.hpp>
#include <skewfall/core/diagnostic.hpp>
#include <skewfall/core/gl_loader.hpp>
#include <skewfall/core/handle.hpp>
#include <skewfall/core/image.hpp>
#include <skewfall/core/pixels.hpp>
#include <skewfall/core/result.hpp>
#include <skewfall/core/scope.hpp>
#include <skewfall/core/time.hpp>
#include <skewfall/core/utf8.hpp>
#include <skewfall/core/version.hpp>
#include <skewfall/formats/allowed_folder.hpp>
#include <skewfall/formats/atlas.hpp>
#include <skewfall/formats/atlas_art.hpp>
#include <skewfall/formats/clip_file.hpp>
#include <skewfall/formats/image_file.hpp>
#include <skewfall/formats/scene_file.hpp>
#include <skewfall/formats/voxel_files.hpp>
#include <skewfall/formats/xml_element.hpp>
#include <skewfall/geometry/box.hpp>
#include <skewfall/geometry/camera.hpp>
#include <skewfall/geometry/faces.hpp>
#include <skewfall/geometry/picture.hpp>
#include <skewfall/geometry/projection.hpp>
#include <skewfall/geometry/region.hpp>
#include <skewfall/geometry/view.hpp>
#include <skewfall/platform/event.hpp>
#include <skewfall/platform/frame.hpp>
#include <skewfall/platform/headless_context.hpp>
#include <skewfall/platform/key.hpp>
#include <skewfall/platform/pad.hpp>
#include <skewfall/platform/window.hpp>
#include <skewfall/profile/frame_history.hpp>
#include <skewfall/profile/frame_record.hpp>
#include <skewfall/profile/overlay.hpp>
#include <skewfall/profile/profile_logs.hpp>
#include <skewfall/profile/profiler.hpp>
#include <skewfall/profile/statistics.hpp>
#include <skewfall/render/debug_view.hpp>
#include <skewfall/render/draw_stats.hpp>
#include <skewfall/render/offscreen.hpp>
#include <skewfall/render/renderer.hpp>
#include <skewfall/scene/block_limit.hpp>
#include <skewfall/scene/clip.hpp>
#include <skewfall/scene/entity.hpp>
#include <skewfall/scene/fill.hpp>
#include <skewfall/scene/framing.hpp>
#include <skewfall/scene/maps.hpp>
#include <skewfall/scene/pick.hpp>
#include <skewfall/scene/scene.hpp>
#include <skewfall/scene/sprite.hpp>
#include <skewfall/scene/voxels.hpp>
