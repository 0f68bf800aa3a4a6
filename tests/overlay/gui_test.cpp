#include <array>
#include <string>

#include <glad/gl.h>
#include <imgui.h>

#include <skewfall/gui/gui.hpp>
#include <skewfall/platform/headless_context.hpp>
#include <skewfall/render/offscreen.hpp>
#include <skewfall/render/renderer.hpp>

#include "support/catch.hpp"

using namespace skewfall;

namespace {

/// A Gui with one panel in the top-left corner.
struct GuiRig {
    HeadlessContext context;
    Renderer renderer{context.gl_loader()};
    Offscreen target{{320, 240}};
    gui::Gui gui;

    void show(int frames, const std::function<void()>& contents) {
        for (int i = 0; i < frames; ++i) {
            gui.draw(target.size(), 1, Seconds{0.02f}, [&] {
                ImGui::SetNextWindowPos({0, 0});
                ImGui::SetNextWindowSize({200, 100});
                ImGui::Begin("panel", nullptr, ImGuiWindowFlags_NoDecoration);
                contents();
                ImGui::End();
            });
        }
        REQUIRE(glGetError() == GL_NO_ERROR);
    }

    void click(PixelPoint place) {
        for (const bool pressed : {true, false}) gui.handle(ButtonChanged{PointerButton::left, pressed, place});
    }
};

}  // namespace

TEST_CASE("clicks shorter than a frame all count, and only those on a panel are taken") {
    GuiRig rig;
    int clicks = 0;
    const auto button = [&] { clicks += ImGui::Button("press", {100, 40}) ? 1 : 0; };
    rig.show(2, button);
    rig.click({30, 20});
    rig.click({30, 20});
    rig.show(5, button);
    CHECK(clicks == 2);
    CHECK(rig.gui.handle(WheelTurned{.y = 1}));

    rig.gui.handle(PointerMoved{{300, 200}});
    rig.show(2, button);
    CHECK_FALSE(rig.gui.handle(WheelTurned{.y = 1}));
}

TEST_CASE("text and editing keys reach a field in the order typed") {
    GuiRig rig;
    std::array<char, 16> text{};
    const auto field = [&] { ImGui::InputText("name", text.data(), text.size()); };
    rig.show(2, field);
    CHECK_FALSE(rig.gui.handle(TextTyped{U'x'}));
    rig.show(1, field);
    rig.click({30, 15});
    rig.show(4, field);

    for (const char32_t letter : {U'é', U'b'}) CHECK(rig.gui.handle(TextTyped{letter}));
    for (const bool pressed : {true, false}) rig.gui.handle(KeyChanged{Key::backspace, pressed});
    rig.gui.handle(TextTyped{U'c'});
    rig.show(5, field);
    CHECK(std::string{text.data()} == "éc");
}

TEST_CASE("text grows with the window, and with the system's scale while it fits") {
    GuiRig rig;
    const auto line_height = [&rig](PixelSize size, float content_scale) {
        float height = 0;
        rig.gui.draw(size, content_scale, {}, [&] { height = ImGui::GetFontSize(); });
        return height;
    };
    const float usual = line_height({1280, 720}, 1);
    CHECK(line_height({3840, 2160}, 1) == 3 * usual);
    CHECK(line_height({1920, 1440}, 2) == 2 * usual);
    CHECK(line_height({800, 600}, 2) < usual);
    CHECK(glGetError() == GL_NO_ERROR);
}

TEST_CASE("a host's own Dear ImGui context stays current") {
    ImGuiContext* hosts = ImGui::CreateContext();
    {
        GuiRig rig;
        CHECK(ImGui::GetCurrentContext() == hosts);
        rig.show(1, [&] {
            CHECK(ImGui::GetCurrentContext() != hosts);
            CHECK(ImGui::GetIO().IniFilename == nullptr);
        });
        CHECK(ImGui::GetCurrentContext() == hosts);
    }
    CHECK(ImGui::GetCurrentContext() == hosts);
    ImGui::DestroyContext(hosts);
}
