// Does one thing that depends on the environment, so that tests can give it an environment of their own:
// drivers read theirs once in a process.
#include <iostream>
#include <string_view>

#include <skewfall/core/diagnostic.hpp>
#include <skewfall/platform/headless_context.hpp>
#include <skewfall/platform/window.hpp>
#include <skewfall/render/renderer.hpp>
#include <support/app_folders.hpp>

int main(int count, char** words) try {
    const std::string_view task = count > 1 ? words[1] : "";
    if (task == "headless") const skewfall::HeadlessContext context;
    if (task == "window") const skewfall::Window window;
    if (task == "play") {
        skewfall::Scene scene;
        scene.play(scene.spawn({.clips = scene.add_clip_set({{"idle", {}}, {"run", {}}})}), "idel");
    }
    if (task == "offscreen") {
        skewfall::Window window;
        skewfall::Renderer renderer{window.gl_loader()};
        const skewfall::Offscreen kept{{8, 8}};
        window.run([&](const skewfall::Frame& frame) {
            renderer.draw({}, {.background = skewfall::Color{0, 200, 0}}, frame.size);
            renderer.draw({}, {}, kept);
        });
    }
    if (task == "folders")
        std::cout << skewfall::own_config_folder().string() << ' ' << skewfall::own_data_folder().string();
    if (task == "executable") std::cout << skewfall::executable_path().string();
    return 0;
} catch (const skewfall::Error& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
