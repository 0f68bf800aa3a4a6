#pragma once

#include <skewfall/platform/key.hpp>

#include <tools/studio/clip_list.hpp>
#include <tools/studio/messages.hpp>
#include <tools/studio/preview_tabs.hpp>
#include <tools/studio/saver.hpp>
#include <tools/studio/sheet_panel.hpp>
#include <tools/studio/transport.hpp>
#include <tools/studio/view_controls.hpp>

namespace skewfall::studio {

/// The panels for one file, and the user's choices in them, which are kept across saves.
class Workspace {
public:
    /// A `<Theme>` opens on the Game tab.
    explicit Workspace(Document document);

    /// Takes a newer copy of the file. The chosen clip stays, by its name.
    void refresh(Document document);
    void press(Key key);
    void advance(Milliseconds wall_time) { transport_.advance(wall_time); }
    void forget_pictures() { tabs_.forget_pictures(); }

    /// Fills `area`, while a Gui is building. The controls edit `request`.
    DrawStats show(Area area, game::Painter& painter, const Messages& messages, Request& request, Saver& saver);

    /// Whether the next frame will differ, though the user does nothing.
    [[nodiscard]] bool moving() const { return transport_.playing && tabs_.period() > Milliseconds{0}; }

    [[nodiscard]] const Document& document() const { return document_; }
    [[nodiscard]] const PreviewTabs& tabs() const { return tabs_; }
    [[nodiscard]] const Transport& transport() const { return transport_; }
    [[nodiscard]] std::optional<std::size_t> chosen_clip() const { return clip_; }

private:
    [[nodiscard]] bool shows_game() const { return document_.theme && tabs_.tab == PreviewTabs::Tab::game; }
    [[nodiscard]] TimeSpan time_span() const;
    void choose(std::optional<std::size_t> clip);
    void choose_frame(std::size_t frame);
    void press_view_key(Key key);

    float art_column_width(const Area& area);
    void art_column(Area area);
    void control_column(const Area& area, Request& request);
    void view_controls();
    [[nodiscard]] UpAxis up() const { return document_.scene ? document_.scene->scene.up() : UpAxis::y; }
    DrawStats picture_column(Area area, game::Painter& painter, const Messages& messages, const Request& request);

    Document document_;
    SheetTextures textures_;
    SheetPanel sheet_panel_;
    ClipList clip_list_;
    PreviewTabs tabs_;
    Transport transport_;
    std::optional<std::size_t> clip_;
    Override<Projection> projection_;
    Override<FaceStyle> faces_;
    Override<std::optional<Light>> light_;
    std::optional<bool> smooth_;  ///< Until the user chooses, it depends on the GPU.
    Background background_;
    float art_share_;  ///< The art column's fraction of the window's width.
};

}  // namespace skewfall::studio
