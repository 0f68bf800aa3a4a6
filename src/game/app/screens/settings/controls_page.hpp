#pragma once

#include <optional>

#include <game/app/context.hpp>
#include <game/app/screens/settings/settings_page.hpp>
#include <game/input/controls.hpp>

namespace skewfall::game {

/// The table of bindings: a row for each control, with slots for keys and for a pad's buttons. While a pad is
/// connected, a button above its slots sets it up.
class ControlsPage final : public SettingsPage {
public:
    /// The bindings of one player of a match, who has one device and no commands.
    struct Player {
        Bindings& bindings;
        Bindings defaults;
        Device device = Device::keyboard;
        const Bindings* neighbour = nullptr;  ///< Those of the player who has the other half of the keyboard.
    };

    /// For the usual bindings.
    explicit ControlsPage(Context& context) : context_{context}, bindings_{context.settings.bindings} {}
    ControlsPage(Context& context, Player player)
        : context_{context},
          bindings_{player.bindings},
          defaults_{std::move(player.defaults)},
          neighbour_{player.neighbour},
          only_device_{player.device},
          rows_{player_control_count},
          slot_{.column = player.device == Device::pad ? key_slots : 0} {}

    void enter(MenuMove direction) override;
    bool move(MenuMove move, int repeats) override;
    bool take(const WindowEvent& event, bool selected) override;
    [[nodiscard]] bool listening() const override { return listening_; }
    void restore_defaults() override { bindings_ = defaults_; }

    void draw(const UiPainter& ui, const CanvasRect& rect, bool selected) override;
    [[nodiscard]] Preview preview() const override { return Preview::none; }
    [[nodiscard]] HelpText help_text() const override;
    [[nodiscard]] std::vector<Hint> hints(Device device) const override;

private:
    static constexpr std::size_t key_slots = 4;
    static constexpr std::size_t all_slots = key_slots + 3;

    /// A cell of the table. The keys' columns come first.
    struct Slot {
        std::size_t row = 0;
        std::size_t column = 0;

        [[nodiscard]] Control control() const { return control_names[row].control; }
        [[nodiscard]] Device device() const { return column < key_slots ? Device::keyboard : Device::pad; }
        /// Among its control's buttons on its device.
        [[nodiscard]] std::size_t index() const { return column < key_slots ? column : column - key_slots; }
        bool operator==(const Slot&) const = default;
    };

    [[nodiscard]] std::optional<Button> button_in(Slot slot) const;
    /// True for a filled slot, and for the first empty slot of each device.
    [[nodiscard]] bool is_open(Slot slot) const;
    [[nodiscard]] bool shows(Slot slot) const { return slot.device() == only_device_.value_or(slot.device()); }
    [[nodiscard]] CanvasRect rect_of(Slot slot) const;
    [[nodiscard]] std::string label_of(Button which) const { return button_label(which, context_.key_namer); }

    [[nodiscard]] bool has_pad() const;
    [[nodiscard]] bool on_setup_button() const { return setup_selected_ && has_pad(); }
    void open_setup();
    void draw_setup_button(const UiPainter& ui, const CanvasRect& rect, bool selected);

    void select(Slot slot);
    void step_sideways(MenuMove direction);
    bool select_at(PixelPoint point);
    void listen();
    void handle_while_listening(const WindowEvent& event);
    void try_binding(Button which);
    void fill_slot(std::optional<Button> which);
    void draw_slot(const UiPainter& ui, Slot slot, bool selected) const;

    Context& context_;
    Bindings& bindings_;
    Bindings defaults_ = default_bindings();
    const Bindings* neighbour_ = nullptr;
    std::optional<Device> only_device_;
    std::size_t rows_ = control_names.size();
    Slot slot_;
    bool setup_selected_ = false;
    bool listening_ = false;
    std::optional<Button> conflict_;  ///< Bound to another control; a second press moves it.
    std::optional<HelpText> last_result_;
    CanvasRect first_slot_;
    CanvasRect setup_button_;
    float device_gap_ = 0;
};

}  // namespace skewfall::game
