#pragma once

// The whole library. Link the CMake target skewfall::skewfall.

#include <skewfall/core/color.hpp>
#include <skewfall/core/diagnostic.hpp>
#include <skewfall/core/gl_loader.hpp>
#include <skewfall/core/handle.hpp>
#include <skewfall/core/image.hpp>
#include <skewfall/core/pixels.hpp>
#include <skewfall/core/result.hpp>
#include <skewfall/core/time.hpp>
#include <skewfall/formats/clip_file.hpp>
#include <skewfall/formats/image_file.hpp>
#include <skewfall/formats/scene_file.hpp>
#include <skewfall/formats/xml_element.hpp>
#include <skewfall/geometry/box.hpp>
#include <skewfall/geometry/cabinet.hpp>
#include <skewfall/geometry/camera.hpp>
#include <skewfall/geometry/view.hpp>
#include <skewfall/platform/event.hpp>
#include <skewfall/platform/folders.hpp>
#include <skewfall/platform/frame.hpp>
#include <skewfall/platform/headless_context.hpp>
#include <skewfall/platform/key.hpp>
#include <skewfall/platform/window.hpp>
#include <skewfall/render/draw_stats.hpp>
#include <skewfall/render/offscreen.hpp>
#include <skewfall/render/renderer.hpp>
#include <skewfall/scene/clip.hpp>
#include <skewfall/scene/entity.hpp>
#include <skewfall/scene/scene.hpp>
#include <skewfall/scene/sprite.hpp>
